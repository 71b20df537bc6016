"""Judges a crash run: what its journal promises, against what was recalled and what the store now holds.

Calls overlap, and one that was cut short may or may not have taken effect. So a crate must be there, must be gone,
or may be either.
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.crash_workers import MENDED, USERS, Site, crates_in
from retentive import Retentive

_PAST_EVERY_LEASE = timedelta(minutes=6)


@dataclass
class Call:
    """Its times are line numbers of the journal."""

    worker: int
    name: str
    user: str
    crate: str | None
    began: int
    curate: str | None = None
    ended: float = math.inf
    outcome: str = "unfinished"
    found: list[str] = field(default_factory=list)
    scrubbed: bool = False
    degraded: bool = False
    repeated: bool = False

    @property
    def acknowledged(self) -> bool:
        return self.outcome == "acknowledged"


class History:
    def __init__(self, journal: Path) -> None:
        self.calls: list[Call] = []
        self.errors: list[str] = []  # StoreErrors, after each of which the call was repeated
        self.crashes: list[str] = []
        self.lines = 0
        self._running: dict[int, Call] = {}
        for self.lines, line in enumerate(journal.read_text().splitlines()):
            with suppress(json.JSONDecodeError):
                self._take(**json.loads(line))
        self.writes = {call.crate: call for call in self.calls if call.name in ("observe", "remember")}
        self._erasures: defaultdict[str | None, list[Call]] = defaultdict(list)
        for call in self.calls:
            if call.name in ("forget", "erase"):
                self._erasures[call.crate or call.user].append(call)

    def _take(self, worker: int, event: str, **details) -> None:
        if event == "began":
            self._running[worker] = Call(worker, began=self.lines, **details)
            self.calls.append(self._running[worker])
        elif event == "crashed":
            self.crashes.append(details["error"])
        elif event == "failed":
            self.errors.append(details["error"])
            self._running[worker].repeated = True
        elif call := self._running.pop(worker, None):
            vars(call).update(details, ended=self.lines, outcome=event)

    def is_kept(self, crate: str, began: float = math.inf, ended: float = math.inf) -> bool:
        """Whether a read between these times must find it."""
        write = self.writes[crate]
        threatened = any(one.ended > write.began and one.began < ended for one in self._against(write))
        return write.acknowledged and write.ended < began and not threatened

    def erasures_of(self, crate: str, before: float = math.inf) -> list[Call]:
        """A killed writer's commit may still be on its way, unless the crate has been seen, as it has by a forget."""
        write = self.writes[crate]
        return [
            one
            for one in self._against(write)
            if one.acknowledged and write.ended < one.began and one.ended < before and (write.acknowledged or one.crate)
        ]

    def _against(self, write: Call) -> list[Call]:
        return self._erasures[write.crate] + self._erasures[write.user]


def violations(site: Site, history: History) -> list[str]:
    found = [*history.crashes, *_wrong_recalls(history), *_left_in_bytes(site, history, only_scrubbed=True)]
    with site.open(ahead=_PAST_EVERY_LEASE) as db:
        report = db.maintain(jobs_only=True)
        found += _wrong_vectors(site, db)  # before full maintenance, which would mend them
        report += db.maintain()
        found += [f"maintenance failed: {event.reason}" for event in report if event.action == "failed"]
        found += [*db.check(), *_wrong_records(db, history)]
        status = db.status()
        if status.queued_jobs or status.failed_jobs or status.unembedded or status.index_jobs or not status.scrubbed:
            found.append(f"work is left after maintenance: {status}")
    return [*found, *_left_in_bytes(site, history, only_scrubbed=False)]


def _wrong_recalls(history: History) -> Iterator[str]:
    for call in (call for call in history.calls if call.name == "recall" and call.acknowledged):
        for crate in call.found:
            if history.writes[crate].user != call.user:
                yield f"leaked: {crate} was recalled for {call.user}"
            if history.erasures_of(crate, before=call.began):
                yield f"resurrected: {crate} was recalled after its erasure"
        if call.crate and call.crate not in call.found and history.is_kept(call.crate, call.began, call.ended):
            yield f"lost: {call.crate} was not recalled by its writer"


def _wrong_records(db: Retentive, history: History) -> Iterator[str]:
    scopes = [db.scope(user=user) for user in USERS]
    texts = [memory.text for scope in scopes for memory in scope.memories(status="all")]
    messages = Counter(crates_in(message.text for scope in scopes for message in scope.messages()))
    memories, mended = Counter(crates_in(texts)), set(crates_in(text for text in texts if MENDED in text))
    corrected = {call.crate for call in history.calls if call.name == "correct" and call.acknowledged}
    for crate, write in history.writes.items():
        held, whole = (messages[crate], memories[crate]), (int(write.name == "observe"), int(write.curate != "never"))
        said_anew = write.name == "remember" and write.repeated and crate in mended  # no longer the same words
        if max(held) > 1 and not said_anew:
            yield f"duplicated: {crate} has (messages, memories) = {held}"
        elif any(held) and history.erasures_of(crate):
            yield f"resurrected: {crate} is stored after its erasure"
        elif (any(held) or history.is_kept(crate)) and not all(map(int.__ge__, held, whole)):
            yield f"lost: {crate} has (messages, memories) = {held}, not {whole}"
        elif history.is_kept(crate) and crate in corrected - mended:
            yield f"lost: the correction of {crate}"


def _left_in_bytes(site: Site, history: History, *, only_scrubbed: bool) -> Iterator[str]:
    """Call it with the store closed: closing a file drops this process's SQLite locks on it."""
    files = site.folder.glob(f"{Path(site.url).name}*") if "://" not in site.url else []
    for crate in set(crates_in(file.read_bytes().decode("latin-1") for file in files)) & history.writes.keys():
        if any(erasure.scrubbed or not only_scrubbed for erasure in history.erasures_of(crate)):
            yield f"not scrubbed: {crate} is in the file's bytes"


def _wrong_vectors(site: Site, db: Retentive) -> Iterator[str]:
    if site.index is None:
        return
    from redis import Redis

    with db._backend.engine.database.read() as sql:
        wanted = set(sql.tuples("SELECT scope, seq FROM passages WHERE vector IS NOT NULL"))
    with Redis(port=urlsplit(site.index).port, host="127.0.0.1", protocol=2) as redis:
        members = {key: redis.execute_command("VRANDMEMBER", key, 10**6) for key in redis.scan_iter()}
    held = {(int(key.rpartition(b":")[2]), int(seq)) for key, seqs in members.items() for seq in seqs}
    if held - wanted:
        yield f"resurrected: the index holds {len(held - wanted)} erased vectors"
    if wanted - held:
        yield f"lost: the index lacks {len(wanted - held)} vectors"
