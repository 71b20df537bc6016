"""Which messages of a batch the thread doesn't hold yet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from retentive import checks
from retentive.messages.intake import Batch
from retentive.storage import messages, tombstones
from retentive.storage.database import ticks
from retentive.storage.messages import StoredMessage
from retentive.storage.scopes import ScopeReader


@dataclass
class Changes:
    added: list[StoredMessage] = field(default_factory=list)
    edited: list[StoredMessage] = field(default_factory=list)
    erased: list[StoredMessage] = field(default_factory=list)


def classify(scope: ScopeReader, batch: Batch) -> Changes:
    if batch.lone:
        return Changes(added=batch.messages)
    gone = tombstones.among(scope, [message.identity for message in batch.messages])
    offered = [message for message in batch.messages if message.identity not in gone]
    stored = messages.by_id(scope, batch.thread, [message.id for message in offered if message.id_given])
    anonymous = [message for message in offered if not message.id_given]
    known = stored.keys() | _known_by_content(scope, batch, anonymous, {digest for *_, digest in gone})
    return Changes(
        added=[message for message in offered if message.id not in known],
        edited=[
            replace(message, seq=stored[message.id].seq, at=stored[message.id].at)
            for message in offered
            if message.id in stored and stored[message.id].digest != message.digest
        ],
        erased=[message for message in batch.messages if message.identity in gone],
    )


def _known_by_content(scope: ScopeReader, batch: Batch, anonymous: list[StoredMessage], gone: set[str]) -> set[str]:
    """A system prompt is known by its text, a timed message by its text and time, and the rest by their order."""
    if not anonymous:
        return set()
    stored = messages.recent_digests(scope, batch.thread, 2 * checks.BATCH_SIZE)
    prompts = {digest for digest, role, _ in stored if role == "system"}
    timed = Counter((digest, at) for digest, _, at in stored)
    known, untimed = set(), []
    for message in anonymous:
        if message.role == "system":
            known |= {message.id} if message.digest in prompts else set()
        elif message.id not in batch.timed:
            untimed.append(message)
        elif timed[place := (message.digest or "", ticks(message.at))]:
            timed[place] -= 1
            known.add(message.id)
    aside = gone | {message.digest for message in batch.messages if message.id_given or message.id in batch.timed}
    aside -= {message.digest for message in untimed}
    dialogue = [digest for digest, role, _ in stored if role != "system" and digest not in aside]
    resent = overlap(dialogue, [message.digest or "" for message in untimed])
    return known | {message.id for message in untimed[:resent]}


def overlap(stored: Sequence[str], offered: Sequence[str]) -> int:
    """How many of the offered messages, counted from the first, repeat the stored thread.

    A transcript sent from its start may skip stored messages, such as a reply that was regenerated. A
    window onto the thread must reach its end or match twice, since one "yes" proves nothing.
    """
    from_start = 0
    if offered and stored and offered[0] == stored[0]:
        remaining = iter(stored)
        from_start = next((count for count, digest in enumerate(offered) if digest not in remaining), len(offered))
    runs = _matching_runs(stored, offered)
    return max([from_start, *(run for at, run in enumerate(runs) if run > 1 or at + run == len(stored))])


def _matching_runs(stored: Sequence[str], offered: Sequence[str]) -> list[int]:
    """For each stored position, how far the offered messages match from there (the Z algorithm)."""
    joined = [*offered, None, *stored]
    runs, left, right = [0] * len(joined), 0, 0
    for at in range(1, len(joined)):
        run = max(0, min(right - at, runs[at - left]))
        while at + run < len(joined) and joined[run] == joined[at + run]:
            run += 1
        runs[at] = run
        if at + run > right:
            left, right = at, at + run
    return runs[len(offered) + 1 :]
