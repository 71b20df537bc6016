"""A curator that asks an LLM. Whatever goes wrong raises, so a failure never looks like "nothing to keep"."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from retentive import checks
from retentive.checks import require
from retentive.errors import InputError, ModelError
from retentive.models import llm_prompts as prompts
from retentive.models.curator import ConversationCurator, Proposal, Reading, Turn, Verdict, Window
from retentive.models.endpoints import PROVIDERS, TooLong
from retentive.records import ASSISTANT
from retentive.text.chunks import locate, passages, show

if TYPE_CHECKING:
    from retentive.models.llm_answers import Answer, Finding, Findings

_PIECE = 6000  # characters read at once
_LEAST_PIECE = 400  # a shorter text would lose its sense if it were divided
_OPENING, _LEAD_IN, _LEAD_IN_LENGTH = 300, 6, 1000  # characters, turns, and characters of each
_MOST_PROFILE = 40  # entries. An application may set any number of keys
_Answer = TypeVar("_Answer", bound="Answer")


class _Piece(NamedTuple):
    """Some or all of an unread turn."""

    turn: int
    start: int
    end: int


class _Background(NamedTuple):
    """What is sent with the pieces, and can be done without."""

    profile: Sequence[tuple[str, str]] = ()
    statements: Sequence[str] = ()
    lead_in: int = 0  # turns

    def halved(self, least_lead_in: int) -> "_Background":
        profile, statements = self.profile[: len(self.profile) // 2], self.statements[: len(self.statements) // 2]
        return _Background(profile, statements, max(self.lead_in // 2, min(self.lead_in, least_lead_in)))


class _CutOff(TooLong):
    """It was the answer that did not fit."""


class _Refusal(ModelError):
    """The model or its content filter would not answer."""


class LLMCurator(ConversationCurator):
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

    def read(self, window: Window) -> list[Reading]:
        """In one call, unless the unread turns are too long for that."""
        pieces = [_Piece(at, *span) for at in window.unread for span in passages(window.turns[at].text, _PIECE)]
        if not pieces:
            return [Reading() for _ in window.unread]
        proposals: dict[int, list[Proposal]] = {at: [] for at in window.unread}
        private: set[int] = set()
        known = window.known()
        background = _Background(list(known.profile.items())[:_MOST_PROFILE], known.statements, _LEAD_IN)
        for findings, read, shown in self._read(window.turns, pieces, background, private):
            private.update(findings.private)
            earlier = {id: [text] for id, text in shown.items()}
            for number, finding in enumerate(findings.memories, 1):
                turn = window.turns[at := _home(finding, window.turns, read)]
                proposals[at].append(finding.proposal(earlier))
                speaker = ASSISTANT if turn.role == "assistant" else turn.speaker
                own = f"{speaker}: {finding.text}" if speaker else finding.text
                earlier[f"m{number}"] = [own, *finding.repeats(earlier)]  # it may be merged into those
        return [Reading(private=True) if at in private else Reading(proposals[at]) for at in window.unread]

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

    def _read(
        self, turns: Sequence[Turn], pieces: list[_Piece], background: _Background, private: set[int]
    ) -> Iterator[tuple["Findings", list[_Piece], dict[str, str]]]:
        """Each answer with its pieces and the statements that it was shown, by id. `private` grows between answers."""
        from retentive.models.llm_answers import Findings

        if not (pieces := [piece for piece in pieces if piece.turn not in private]):
            return
        halves = _halves(turns, pieces)
        if sum(end - start for _, start, end in pieces) <= _PIECE:
            shown = {f"k{at}": text for at, text in enumerate(background.statements, 1)}
            said = list(_turns(turns, pieces, background.lead_in))
            material = {"profile": dict(background.profile), "known": shown, "turns": said}
            try:
                yield self._ask(Findings, prompts.EXTRACT, material, divisible=bool(halves)), pieces, shown
                return
            except _Refusal:  # it may be of a neighbour's words, which must not hold up this turn for good
                if pieces[0].turn != pieces[-1].turn or _is_bare(pieces, background):
                    raise
                halves, background = [], _Background()
            except TooLong as error:
                if not halves and _is_bare(pieces, background):
                    raise
                if not isinstance(error, _CutOff):
                    background = background.halved(least_lead_in=1 if halves else 0)
                elif not halves:  # the background may have left the answer no room
                    background = _Background()
        for half in halves or [pieces]:
            yield from self._read(turns, half, background, private)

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
                raise _Refusal(f"{self._llm} refused to answer. Check its content filter, or use another model.")
            if reply.ending == "cut off" and divisible:
                break
            with suppress(ValueError):  # reported below, without the details, which quote the answer
                if reply.ending == "complete" and is_whole(answer := shape.read(reply.text)):
                    return answer
        if reply.ending == "cut off":
            raise _CutOff(f"The answer of {self._llm} was cut off. Raise max_tokens, or the model's context.")
        raise ModelError(f"The answer of {self._llm} was malformed. Use a model and server that follow a JSON schema.")


def _is_bare(pieces: list[_Piece], background: _Background) -> bool:
    return not (background.profile or background.statements or min(background.lead_in, pieces[0].turn))


def _home(finding: "Finding", turns: Sequence[Turn], pieces: list[_Piece]) -> int:
    """Its turn. One that names no new turn goes to where its quote is, or to the first, to be found unsupported."""
    if any(piece.turn == finding.turn for piece in pieces):
        return finding.turn
    return next((at for at, start, end in pieces if locate(finding.quote, turns[at].text[start:end])), pieces[0].turn)


def _halves(turns: Sequence[Turn], pieces: list[_Piece]) -> list[list[_Piece]]:
    if len(pieces) > 1:
        return [pieces[: len(pieces) // 2], pieces[len(pieces) // 2 :]]
    [(turn, start, end)] = pieces
    parts = passages(turns[turn].text[start:end], max(_LEAST_PIECE, (end - start) // 2))
    return [[_Piece(turn, start + first, start + last)] for first, last in parts] if len(parts) > 1 else []


def _turns(turns: Sequence[Turn], pieces: list[_Piece], lead_in: int) -> Iterator[dict[str, object]]:
    """A later piece comes with its message's opening, which is what says "proofread this" or "pretend that"."""
    for at in range(max(0, pieces[0].turn - lead_in), pieces[-1].turn + 1):
        turn, own = turns[at], [piece for piece in pieces if piece.turn == at]
        if own:
            opening = turn.text[: own[0].start].lstrip()[:_OPENING]
            words = {"date": f"{turn.at:%A %Y-%m-%d}", "opening": opening, "new": turn.text[own[0].start : own[-1].end]}
        else:
            words = {"earlier": turn.text[:_LEAD_IN_LENGTH] if turn.role == "tool" else turn.text[-_LEAD_IN_LENGTH:]}
        given = {"role": turn.role, "speaker": turn.speaker, **words}
        yield {"turn": at} | {name: show(value) for name, value in given.items() if value}
