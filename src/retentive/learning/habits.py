"""The same format or style asked for in three threads proposes an inferred preference."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from retentive.curation import admission
from retentive.maintenance.caretaker import Caretaker
from retentive.policy import Policy, messages_cutoff
from retentive.records import Kind, Memory, Origin, Source, Status
from retentive.storage import history, memories, messages, scopes, unit_of_work
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import Change, Rows
from retentive.storage.times import FOREVER, ticks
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
        """Buried once it has been proposed, so that it stays away after it is rejected or forgotten."""
        return "habit", self.style.name, self.speaker or "", "proposed"


def propose(caretaker: Caretaker) -> None:
    """Reads only the messages that are new since the last run, and looks back only for a style that they ask for."""
    policy = caretaker.engine.policy
    with caretaker.own() as rows:
        if rows is None or rows.paused:
            return
        last, asked = _newly_asked(rows)
        if last == rows.maintained_seq:
            return
        found = {habit: _requests(rows, policy, habit) for habit in asked if not _is_settled(rows, habit)}
    with caretaker.change_existing() as change:
        if change and not change.paused:
            change.maintained_seq = max(change.maintained_seq, last)
            for habit, seqs in found.items():
                _propose(change, policy, habit, seqs)


def _newly_asked(rows: Rows) -> tuple[int, list[_Habit]]:
    last, asked = rows.maintained_seq, list[_Habit]()
    while page := messages.added_since(rows, last):
        said = (message for message in page if message.role == "user")
        asked += [_Habit(style, message.speaker) for message in said for style, _ in find_styles(message.text)]
        last = page[-1].seq
    return last, list(dict.fromkeys(asked))


def _is_settled(rows: Rows, habit: _Habit) -> bool:
    """Whether it was proposed before, or some preference already speaks of this style, for or against."""
    if messages.buried(rows, [habit.identity]):
        return True
    condition = "kind = 'preference' AND (status IN ('active', 'pending') OR withheld = 1)"
    return any(
        memory.speaker in (None, habit.speaker)
        and memory.status != Status.EXPIRED
        and re.search(habit.style.topic, memory.text, re.IGNORECASE)
        for seen in scopes.visible(rows.sql, rows.labels, rows.now)
        for memory in memories.select(seen, condition)
    )


def _requests(rows: Rows, policy: Policy, habit: _Habit) -> list[int]:
    """The latest message that asks for it in each of the last few threads that do."""
    cues = {f"cue{number}": f"%{cue}%" for number, cue in enumerate(habit.style.cues)}
    likely = " OR ".join(f"lower(text) LIKE :{name}" for name in cues)
    query = f"""SELECT seq FROM messages WHERE scope = :scope AND role = 'user' AND at >= :since AND ({likely})
        ORDER BY at DESC, seq DESC"""
    cutoff = messages_cutoff(policy, rows.now)
    latest: dict[str, int] = {}
    for seq in rows.column(query, since=ticks(cutoff) if cutoff else -FOREVER, **cues):
        message = messages.by_seq(rows, [seq])[seq]
        if any(_evidence(rows, habit, message)):
            latest.setdefault(message.thread, seq)
        if len(latest) == _THREADS:
            break
    return list(reversed(latest.values()))


def _evidence(rows: Rows, habit: _Habit, message: StoredMessage) -> Iterator[Source]:
    if message.speaker == habit.speaker and not message.hidden:
        for style, (start, end) in find_styles(history.without(rows, message)):
            if style == habit.style:
                yield Source(at=message.at, thread=message.thread, message_id=message.id, start=start, end=end)
                return


def _propose(change: Change, policy: Policy, habit: _Habit, seqs: list[int]) -> None:
    """The evidence is read again, since some of it may have been erased meanwhile."""
    said = messages.by_seq(change, seqs)
    sources = [source for seq in seqs if seq in said for source in _evidence(change, habit, said[seq])]
    if len(sources) < _THREADS or messages.buried(change, [habit.identity]):
        return
    memory = Memory(
        id=messages.digest(change.salts[0], *habit.identity, "id")[:16],  # a dry run reports the same id
        scope=change.labels,
        text=habit.style.preference,
        kind=Kind.PREFERENCE,
        origin=Origin.INFERRED,
        confidence=0.7,
        speaker=habit.speaker,
        sources=tuple(sources),
        valid_from=sources[-1].at,
        confirmed_at=sources[-1].at,
        created_at=change.now,
        updated_at=change.now,
    )
    with suppress(admission.Dropped):
        unit_of_work.add(change, policy, admission.admit(policy, memory))
        messages.bury(change, [habit.identity])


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
