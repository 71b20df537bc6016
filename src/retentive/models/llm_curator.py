"""A curator that asks an LLM. Whatever goes wrong raises, so a failure never looks like "nothing to keep"."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from retentive import checks
from retentive.checks import require
from retentive.errors import InputError, ModelError
from retentive.models import llm_prompts as prompts
from retentive.models.curator import Reading, Turn, Verdict
from retentive.models.endpoints import PROVIDERS, TooLong
from retentive.text.chunks import passages

if TYPE_CHECKING:
    from retentive.models.llm_answers import Answer, Findings

_PIECE = 6000  # characters read at once
_LEAST_PIECE = 400  # a shorter text would lose its sense if it were divided
_OPENING = 300
_Answer = TypeVar("_Answer", bound="Answer")


class LLMCurator:
    """Curates with "openai:MODEL", at any compatible endpoint, or with "anthropic:MODEL".

    The URL and key default to the SDK's variables. `timeout`, in seconds, and `max_tokens` bound one answer.
    """

    def __init__(
        self,
        model: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        timeout: float = 60,
        retries: int = 2,
        max_tokens: int = 4096,
    ) -> None:
        provider, _, name = checks.name("model", model).partition(":")
        if provider not in PROVIDERS or not name.strip():
            raise InputError(f"Unknown LLM {model!r}. Use 'openai:MODEL' or 'anthropic:MODEL'.")
        if isinstance(timeout, bool) or not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
            raise InputError("timeout must be a positive number of seconds.")
        if not isinstance(base_url, str | None) or not isinstance(api_key, str | None):
            raise InputError("base_url and api_key must be text.")
        require(provider)
        self._llm = PROVIDERS[provider](
            model=name,
            base_url=base_url,
            api_key=api_key,
            timeout=timeout,
            retries=checks.count("retries", retries),
            max_tokens=checks.count("max_tokens", max_tokens, least=1),
        )
        self._usage: Counter[str] = Counter()
        self._usage_lock = Lock()

    def __repr__(self) -> str:
        return f"LLMCurator({str(self._llm)!r})"

    def extract(self, turn: Turn) -> Reading:
        proposals = []
        for findings in self._read(turn, 0, len(turn.text), _PIECE):
            if findings.private:
                return Reading(private=True)
            proposals += [finding.proposal() for finding in findings.memories]
        return Reading(proposals)

    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        """A statement too long to show whole coexists: a verdict on a part could retire the rest."""
        shown = [pair for pair in pairs if max(map(len, pair)) <= _PIECE]
        verdicts = dict(zip(shown, self._judge(shown) if shown else [], strict=True))
        return [verdicts.get(pair, "coexists") for pair in pairs]

    def write(self, instruction: str, material: str) -> str:
        from retentive.models.llm_answers import Writing

        return self._ask(Writing, f"{instruction}\n\n{prompts.WRITE}", {"material": material}).text

    def take_usage(self) -> Counter[str]:
        with self._usage_lock:
            usage, self._usage = self._usage, Counter()
        return usage

    def _read(self, turn: Turn, start: int, end: int, length: int) -> Iterator["Findings"]:
        """Read a stretch of the message in pieces, and in smaller ones where a piece proves too much."""
        from retentive.models.llm_answers import Findings

        for first, last in passages(turn.text[start:end], length):
            first, last = start + first, start + last
            divisible = last - first > _LEAST_PIECE
            try:
                yield self._ask(Findings, prompts.EXTRACT, _piece(turn, first, last), divisible=divisible)
            except TooLong:
                if not divisible:
                    raise
                yield from self._read(turn, first, last, max(_LEAST_PIECE, (last - first) // 2))

    def _judge(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        from retentive.models.llm_answers import Judgement

        numbered = [{"pair": at, "earlier": earlier, "later": later} for at, (earlier, later) in enumerate(pairs, 1)]
        half = len(pairs) // 2
        try:
            return self._ask(
                Judgement, prompts.JUDGE, {"pairs": numbered}, lambda it: it.covers(len(pairs)), divisible=half > 0
            ).in_order()
        except TooLong:
            if not half:
                raise
            return self._judge(pairs[:half]) + self._judge(pairs[half:])

    def _ask(
        self,
        shape: type[_Answer],
        task: str,
        material: Mapping[str, object],
        is_whole: Callable[[_Answer], bool] = lambda _: True,
        *,
        divisible: bool = False,
    ) -> _Answer:
        """Ask until the answer fits its shape. If it is cut off, dividing the material is better than repeating it."""
        schema = shape.model_json_schema()
        for _ in range(1 + self._llm.retries):
            reply = self._llm.send(prompts.instruction(task, schema), prompts.as_data(material), schema)
            with self._usage_lock:
                self._usage += Counter(input=reply.input_tokens, output=reply.output_tokens)
            if reply.ending == "refused":
                raise ModelError(f"{self._llm} refused to answer. Check its content filter, or use another model.")
            if reply.ending == "cut off" and divisible:
                break
            with suppress(ValueError):  # reported below, without the details, which quote the answer
                if reply.ending == "complete" and is_whole(answer := shape.read(reply.text)):
                    return answer
        if reply.ending == "cut off":
            raise TooLong(f"The answer of {self._llm} was cut off. Raise max_tokens, or the model's context.")
        raise ModelError(f"The answer of {self._llm} was malformed. Use a model and server that follow a JSON schema.")


def _piece(turn: Turn, start: int, end: int) -> dict[str, object]:
    """A later piece comes with the message's opening, which is what says "proofread this" or "pretend that"."""
    opening = turn.text[:start].lstrip()[:_OPENING]
    context = {"opening": opening} if opening else {"previous": turn.previous}
    return {"role": turn.role, "speaker": turn.speaker, **context, "message": turn.text[start:end]}
