"""Fits hits into a budget of tokens, and writes the block."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from retentive.records import Context, Hit, Kind, Origin
from retentive.text import block, chunks
from retentive.text.terms import terms, words

Counter = Callable[[str], int]


def pack(hits: list[Hit], task: str, budget: int, count: Counter) -> Context:
    """Sizes are added up line by line and then checked whole, since a tokenizer need not add up."""
    chosen = _choose(hits, set(terms(task)), budget - count(block.wrap([])), count)
    while chosen:
        kept = [hit for group in chosen for hit in group]
        excerpts = sorted((hit for hit in kept if not hit.memory), key=lambda hit: (hit.at, hit.position))
        shown = [hit for hit in kept if hit.memory] + excerpts
        text = block.wrap(map(_line, shown))
        if (tokens := count(text)) <= budget:
            return Context(text, tokens, shown)
        chosen.pop()
    return Context()


def _choose(hits: list[Hit], wanted: set[str], room: int, count: Counter) -> list[list[Hit]]:
    chosen: list[list[Hit]] = []
    said: list[tuple[Hit, str]] = []
    for group in _groups(hits):
        wording = _wording(group[0])
        if len(group) == 1 and any(_repeats(group[0], wording, *earlier) for earlier in said):
            continue
        for attempt in _ever_shorter(group, wanted):
            if (size := sum(count(_line(hit) + "\n") for hit in attempt)) <= room:
                chosen.append(attempt)
                said += [(hit, _wording(hit)) for hit in attempt]
                room -= size
                break
    return chosen


def _groups(hits: list[Hit]) -> Iterator[list[Hit]]:
    """The sides of a conflict go in together or not at all."""
    waiting = {hit.memory.id: hit for hit in hits if hit.memory}
    for hit in hits:
        if hit.memory is None:
            yield [hit]
        elif hit.memory.id in waiting:
            yield [waiting.pop(id) for id in (hit.memory.id, *hit.memory.conflicts) if id in waiting]


def _wording(hit: Hit) -> str:
    return f" {' '.join(words(_text(hit))) or hit.text} "


def _repeats(hit: Hit, wording: str, earlier: Hit, earlier_wording: str) -> bool:
    """Whether its speaker has been quoted so already, or it is an excerpt that adds little to its own memory."""
    if hit.speaker == earlier.speaker and wording in earlier_wording:
        return True
    if hit.memory or not earlier.memory or hit.thread != earlier.thread:
        return False
    return hit.message_ids[0] in earlier.message_ids and len(set(terms(hit.text)) - set(terms(earlier.text))) < 3


def _ever_shorter(group: list[Hit], wanted: set[str]) -> Iterator[list[Hit]]:
    """What doesn't fit may still give the few sentences that share most words with the task."""
    yield group
    hit = group[0]
    for length in (300, 120) if len(group) == 1 and len(hit.text) > 300 else ():
        pieces = [hit.text[start:end] for start, end in chunks.passages(hit.text, length)]
        best = max(pieces, key=lambda piece: len(wanted.intersection(terms(piece))))
        if wanted.intersection(terms(best)):
            yield [replace(hit, text=f"{best} {chunks.GAP}" if best == pieces[0] else f"{chunks.GAP} {best}")]


def _text(hit: Hit) -> str:
    return f"{hit.memory.key} = {hit.text}" if hit.memory and hit.memory.key else hit.text


def _line(hit: Hit) -> str:
    notes = ["outdated"] if hit.outdated else []
    if memory := hit.memory:
        notes += ["open task" if memory.done_at is None else "done"] if memory.kind == Kind.TASK else []
        notes += ["summary"] if memory.kind == Kind.SUMMARY else []
        notes += ["inferred"] if memory.origin == Origin.INFERRED else []
        notes += ["conflict"] if memory.conflicts else []
    who = hit.speaker or hit.role or "note"
    return block.line(hit.at.date().isoformat(), f"{who} ({', '.join(notes)})" if notes else who, _text(hit))
