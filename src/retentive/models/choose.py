"""Curators and rerankers from the strings and objects that `Retentive(...)` takes."""

from retentive.errors import InputError
from retentive.models.curator import Curator
from retentive.models.llm_curator import LLMCurator
from retentive.models.local_curator import LocalCurator
from retentive.models.reranker import LocalReranker, Reranker


def curator_from(choice: Curator | str | None) -> Curator:
    if choice is None or choice == "local":
        return LocalCurator()
    if isinstance(choice, str):
        provider, _, model = choice.partition(":")
        if provider not in ("openai", "anthropic") or not model:
            raise InputError(f"Unknown curator {choice!r}. Use 'local', 'openai:MODEL' or 'anthropic:MODEL'.")
        return LLMCurator(choice)
    if not (hasattr(choice, "extract") and hasattr(choice, "judge")):
        raise InputError("A curator needs the methods extract(turn) and judge(pairs).")
    return choice


def reranker_from(choice: Reranker | str | bool | None) -> Reranker | None:
    if choice is None or choice is False:
        return None
    if choice is True or choice in ("local", "default"):
        return LocalReranker()
    if isinstance(choice, str):
        return LocalReranker(choice)
    if not hasattr(choice, "score"):
        raise InputError("A reranker needs the method score(query, texts). Pass True for the default one.")
    return choice
