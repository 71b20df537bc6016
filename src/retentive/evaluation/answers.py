"""Has an LLM answer a question from its context, and then mark that answer against the reference."""

from datetime import datetime

from retentive.models.llm_curator import LLMCurator
from retentive.models.llm_transports import TooLong

_PATIENCE = 600  # seconds; nobody waits on one answer, and a model on a CPU can take minutes
_ANSWER = (
    "Answer the `question`, which is asked on the date `today`, in a sentence or two. Work only from `memory`, which "
    "was recalled from earlier conversations. If it does not tell, say that you don't know."
)
_MARK = (
    "Decide whether the `answer` to the `question` is correct, taking the `reference` as the truth. Other wording and "
    "extra detail are fine. An answer that contradicts the reference, or leaves out part of it, is not correct."
)


class Examiner(LLMCurator):
    """It borrows a curator's endpoint, retries and errors."""

    def __init__(self, model: str, max_tokens: int = 4096) -> None:
        super().__init__(model, timeout=_PATIENCE, max_tokens=max_tokens)

    def examine(self, question: str, reference: str, context: str, today: datetime) -> tuple[str, bool]:
        """The answer, and whether it is right."""
        from retentive.evaluation.answer_shapes import Attempt, Marking

        material = {"memory": context, "today": today.date().isoformat(), "question": question}
        try:
            answer = self._ask(Attempt, _ANSWER, material, divisible=True).answer  # so a cut-off is not retried
        except TooLong as error:  # the set-up's own failing, so it counts and the run goes on
            return f"(No answer. {error})", False
        marking = self._ask(Marking, _MARK, {"question": question, "reference": reference, "answer": answer})
        return answer, marking.correct
