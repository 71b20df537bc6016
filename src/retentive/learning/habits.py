"""The same format or style asked for in three threads proposes an inferred preference."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from retentive.curation import admission
from retentive.engine import Handle
from retentive.policy import messages_cutoff
from retentive.privacy import pauses
from retentive.records import Kind, Memory, Origin, Source, Status
from retentive.storage import memories, messages, tombstones, visibility
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader
from retentive.storage.unit_of_work import UnitOfWork
from retentive.text.chunks import Span, sentences

_THREADS = 3

_EDGE = 400  # the middle of a long message is mostly pasted
_AS = r"(?:as|in|into|use|using)(?: an?| the form of an?)?(?: (?:simple|short|quick|markdown|nice))?"
_KEEP = r"(?:be|(?:keep|make) (?:it|this|that|(?:the|your) (?:answer|reply|response)))(?: (?:very|more|really))?"
_ENDS = r"(?= ?(?:$|[^\w ]|(?:please|pls|for|with|instead|again|format|form|only|and|so|this|too|thanks)\b))"
_REQUEST = r"""(?ix) \b(?:please|pls|(?:can|could|would|will)\ you|i(?:['’]d|\ would)\ like|i\ (?:want|need))\b
    | (?:^|[,;:]\ ) (?:(?:ok|okay|now|and|also|just|then|again),?\ )*
      (?:answer|be|break|compare|convert|describe|draft|explain|format|give|keep|lay|list|make|no|output|outline
        |present|put|reply|respond|return|rewrite|send|show|summari[sz]e|tell|turn|use|walk|write)\b"""
_NEGATED = r"(?i)(?:\b(?:not|no|never|without|stop|avoid|instead of|rather than)\b|n['’]?t (?:use|put|give|be))[^,;:]*$"


@dataclass(frozen=True)
class Style:
    name: str
    preference: str
    cues: tuple[str, ...]  # any request for it holds one of these
    request: str

    @property
    def topic(self) -> str:
        """Matches a text that speaks of the style at all."""
        return rf"\b(?:{'|'.join(self.cues)})"


def _format(name: str, described: str, cue: str, noun: str) -> Style:
    request = rf"(?:{_AS} {noun}|^{noun}(?=,? (?:please|pls))){_ENDS}"
    return Style(name, f"Prefers answers {described}.", (cue,), request)


def _language(name: str) -> Style:
    request = rf"(?:answer|reply|respond|explain)(?: (?:it|this|that|me|to me))? in {name}"
    return Style(name.lower(), f"Prefers answers in {name}.", (name.lower(),), request)


_STYLES = (
    _format("table", "as a table", "table", "tables?"),
    _format("bullets", "in bullet points", "bullet", "(?:bullet[- ]points?|bullets|bullet(?:ed)? list)"),
    _format("numbered", "as a numbered list", "numbered", "numbered (?:list|steps)"),
    _format("checklist", "as a checklist", "checklist", "checklist"),
    _format("prose", "in prose", "prose", "prose"),
    _format("plain text", "in plain text", "plain text", "plain text"),
    *(_format(name.lower(), f"as {name}", name.lower(), name) for name in ("JSON", "YAML", "CSV", "Markdown")),
    Style("steps", "Prefers explanations step by step.", ("step by step", "step-by-step"), "step[- ]by[- ]step"),
    Style(
        "brief",
        "Prefers short, concise answers.",
        ("brief", "short", "concise"),
        rf"{_KEEP} (?:brief|short(?:er)?|concise)|briefly|concisely|short (?:answer|version)",
    ),
    Style("detailed", "Prefers detailed answers.", ("detail",), rf"in (?:more |full )?detail|{_KEEP} detailed"),
    Style(
        "simple",
        "Prefers explanations in simple, plain language.",
        ("simple", "plain english", "plain language"),
        "in (?:simpler? (?:terms|words|language)|plain (?:english|language))",
    ),
    Style("formal", "Prefers a formal tone.", ("formal",), rf"{_KEEP} formal|formal tone"),
    Style("casual", "Prefers a casual tone.", ("casual",), rf"{_KEEP} casual|casual tone"),
    Style("metric", "Prefers metric units.", ("metric",), rf"(?:in|use) metric(?: units)?{_ENDS}"),
    Style("imperial", "Prefers imperial units.", ("imperial",), rf"(?:in|use) imperial(?: units)?{_ENDS}"),
    Style("no emoji", "Prefers answers without emoji.", ("emoji",), "(?:no|without|don['’]?t use)(?: any)? emojis?"),
    Style("code only", "Prefers just the code, without explanation.", ("the code",), f"(?:just|only) the code{_ENDS}"),
    *map(_language, ("English", "Spanish", "French", "German", "Italian", "Portuguese", "Dutch", "Japanese")),
)


@dataclass(frozen=True)
class _Habit:
    style: Style
    speaker: str | None

    @property
    def identity(self) -> tuple[str, ...]:
        """It gets a tombstone once it has been proposed, so that it stays away after it is rejected or forgotten."""
        return "habit", self.style.name, self.speaker or "", "proposed"


def propose(handle: Handle) -> None:
    """Reads only the messages that are new since the last run, and looks back only for a style that they ask for."""
    with handle.read() as scope:
        if pauses.covers(scope):
            return
        last, asked = _newly_asked(scope)
        if last == scope.maintained_seq:
            return
        found = {habit: _requests(scope, habit) for habit in asked if not _is_settled(scope, habit)}
    with handle.write() as unit:
        if not pauses.covers(unit):
            unit.maintained_seq = max(unit.maintained_seq, last)
            for habit, seqs in found.items():
                _propose(unit, habit, seqs)


def _newly_asked(scope: ScopeReader) -> tuple[int, list[_Habit]]:
    last, asked = scope.maintained_seq, list[_Habit]()
    while page := messages.added_since(scope, last):
        said = (message for message in page if message.role == "user")
        asked += [_Habit(style, message.speaker) for message in said for style, _ in find_styles(message.text)]
        last = page[-1].seq
    return last, list(dict.fromkeys(asked))


def _is_settled(scope: ScopeReader, habit: _Habit) -> bool:
    """Whether it was proposed before, or some preference already speaks of this style, for or against."""
    if tombstones.among(scope, [habit.identity]):
        return True
    return any(
        memory.speaker in (None, habit.speaker)
        and memory.status != Status.EXPIRED
        and re.search(habit.style.topic, memory.text, re.IGNORECASE)
        for seen in scope.transaction.visible(scope.labels)
        for memory in memories.preferences(seen)
    )


def _requests(scope: ScopeReader, habit: _Habit) -> list[int]:
    """The latest message that asks for it in each of the last few threads that do."""
    latest: dict[str, int] = {}
    for message in messages.mentioning(scope, habit.style.cues, messages_cutoff(scope.policy, scope.now)):
        if any(_evidence(scope, habit, message)):
            latest.setdefault(message.thread, message.seq)
        if len(latest) == _THREADS:
            break
    return list(reversed(latest.values()))


def _evidence(scope: ScopeReader, habit: _Habit, message: StoredMessage) -> Iterator[Source]:
    if message.speaker == habit.speaker and not message.hidden:
        for style, (start, end) in find_styles(visibility.visible_text(scope, message)):
            if style == habit.style:
                yield message.span(start, end)
                return


def _propose(unit: UnitOfWork, habit: _Habit, seqs: list[int]) -> None:
    """The evidence is read again, since some of it may have been erased meanwhile."""
    said = messages.by_seq(unit, seqs)
    sources = [source for seq in seqs if seq in said for source in _evidence(unit, habit, said[seq])]
    if len(sources) < _THREADS or tombstones.among(unit, [habit.identity]):
        return
    memory = Memory(
        id=messages.digest(unit.salts[0], *habit.identity, "id")[:16],  # a dry run reports the same id
        scope=unit.labels,
        text=habit.style.preference,
        kind=Kind.PREFERENCE,
        origin=Origin.INFERRED,
        confidence=0.7,
        speaker=habit.speaker,
        sources=tuple(sources),
        valid_from=sources[-1].at,
        confirmed_at=sources[-1].at,
        created_at=unit.now,
        updated_at=unit.now,
    )
    with suppress(admission.Dropped):
        unit.add(admission.admit(unit.policy, memory))
        tombstones.add(unit, [habit.identity])


def find_styles(text: str) -> Iterator[tuple[Style, Span]]:
    """Each style that the text asks for, with the words that ask."""
    lowered = text.lower()
    likely = [style for style in _STYLES if any(cue in lowered for cue in style.cues)]
    for start, end in sentences(text) if likely else ():
        sentence = text[start : min(end, start + _EDGE)]
        if (start < _EDGE or end > len(text) - _EDGE) and re.search(_REQUEST, sentence):
            for style in likely:
                match = re.search(rf"\b(?:{style.request})\b", sentence, re.IGNORECASE)
                if match and not re.search(_NEGATED, sentence[: match.start()]):
                    yield style, (start + match.start(), start + match.end())
