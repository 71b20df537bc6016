"""The processes of a crash run. Each notes in a shared journal what it is about to do, and then how that ended.

Every text names one crate, by a word that occurs nowhere else, so a search of results or of bytes can trace it.
"""

import json
import logging
import os
import random
import re
import time
import traceback
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Any

from retentive import Hit, NotFoundError, Retentive, StoreError
from tests.support import PLAIN, scripted

CRATE = r"zq\d+x\d+qz"
MENDED = "was mended"
USERS = ("ada", "bo", "cy", "di")
ERASABLE = USERS[2:]  # the others keep what they are given, so that a loss has nowhere to hide
ROLES = {  # how often each makes each call
    "writer": {"observe": 6, "remember": 3, "correct": 2, "recall": 3, "forget": 1},
    "eraser": {"forget": 8, "erase": 1, "recall": 3},
    "maintainer": {"maintain": 1, "recall": 1},
}


@dataclass(frozen=True)
class Site:
    """Where a run takes place."""

    folder: Path
    url: str
    index: str | None = None

    @property
    def journal(self) -> Path:
        return self.folder / "journal.jsonl"

    @property
    def stop_sign(self) -> Path:
        return self.folder / "stop"

    def open(self, ahead: timedelta = timedelta()) -> Retentive:
        return Retentive(self.url, index=self.index, clock=lambda: datetime.now(UTC) + ahead, **scripted())

    def note(self, **entry: Any) -> None:
        """One appending write, so the journal's order is the order of events. A kill may tear it."""
        with self.journal.open("ab", buffering=0) as journal:
            journal.write(f"\n{json.dumps(entry)}".encode())


def crates_in(texts: Iterable[str]) -> list[str]:
    return [crate for text in texts for crate in re.findall(CRATE, text)]


def _opened(site: Site) -> Retentive:
    """A slow start may run into the first outage."""
    for _ in range(100):
        with suppress(StoreError):
            return site.open()
        time.sleep(0.1)
    return site.open()


def work(site: Site, role: str, number: int, seed: int) -> None:
    logging.getLogger("psycopg").setLevel(logging.ERROR)  # its pool reports each attempt to reconnect
    try:
        with _opened(site) as db:
            Worker(site, db, number, random.Random(f"{seed} {number}")).run(ROLES[role])
    except Exception:
        site.note(worker=number, event="crashed", error=traceback.format_exc())
        raise


class Worker:
    def __init__(self, site: Site, db: Retentive, number: int, chance: random.Random) -> None:
        self._site, self._db, self._number, self._chance = site, db, number, chance
        self._crates = (f"zq{number}x{serial}qz" for serial in count())
        self._latest: dict[str, str] = {}  # by user, the crate that it last wrote about
        self._parent = os.getppid()

    def run(self, weights: dict[str, int]) -> None:
        while not self._site.stop_sign.exists() and os.getppid() == self._parent:
            [name] = self._chance.choices(list(weights), list(weights.values()))
            getattr(self, name)(self._chance.choice(ERASABLE if name == "erase" else USERS))
            time.sleep(self._chance.uniform(0, 0.01))  # a call that finds nothing to do must not spin

    def observe(self, user: str) -> None:
        crate, text = self._new_crate(user)
        curate: Any = self._chance.choice(["now", "later", "never"])
        scope, message = self._db.scope(user=user), {"role": "user", "content": text, "id": "first"}
        thread = crate.strip("zq")
        self._call("observe", user, crate, lambda: scope.observe(message, thread=thread, curate=curate), curate=curate)

    def remember(self, user: str) -> None:
        crate, text = self._new_crate(user)
        self._call("remember", user, crate, lambda: self._db.scope(user=user).remember(text, **PLAIN))

    def correct(self, user: str) -> None:
        if memory := next((hit.memory for hit in self.recall(user) if hit.memory), None):
            [crate], scope = crates_in([memory.text]), self._db.scope(user=user)
            self._call("correct", user, crate, lambda: scope.correct(memory.id, f"Crate {crate} {MENDED}"))

    def recall(self, user: str) -> list[Hit]:
        crate = self._latest.get(user) if self._chance.random() < 0.5 else None
        query = crate or f"shelf {self._chance.randrange(50)}"
        return self._call("recall", user, crate, lambda: self._db.scope(user=user).recall(query, limit=20)) or []

    def forget(self, user: str) -> None:
        if hits := self.recall(user):
            hit = self._chance.choice(hits)
            [crate] = crates_in([hit.text])
            named = {"id": hit.memory.id} if hit.memory else {"thread": hit.thread}
            target: Any = self._chance.choice([named, {"containing": crate}])
            self._call("forget", user, crate, lambda: self._db.scope(user=user).forget(**target))

    def erase(self, user: str) -> None:
        self._call("erase", user, None, lambda: self._db.erase(user=user))

    def maintain(self, user: str) -> None:
        self._call("maintain", user, None, lambda: self._db.maintain(jobs_only=self._chance.random() < 0.5))

    def _new_crate(self, user: str) -> tuple[str, str]:
        crate = self._latest[user] = next(self._crates)
        return crate, f"Crate {crate} is on shelf {self._chance.randrange(50)}"

    def _call(self, name: str, user: str, crate: str | None, call: Callable[[], Any], **details: Any) -> Any:
        """Like a careful application, it repeats a call that the store could not answer."""
        self._note("began", name=name, user=user, crate=crate, **details)
        while os.getppid() == self._parent:
            try:
                with warnings.catch_warnings(record=True, action="always") as warned:
                    result = call()
            except StoreError as error:
                self._note("failed", error=str(error))
                time.sleep(0.1)
            except NotFoundError:  # someone else erased it first
                self._note("missed")
                return None
            else:
                found = crates_in(hit.text for hit in result) if name == "recall" else []
                degraded = any("degraded" in str(warning.message) for warning in warned)
                self._note("acknowledged", found=found, scrubbed=getattr(result, "scrubbed", False), degraded=degraded)
                return result
        return None

    def _note(self, event: str, **details: Any) -> None:
        self._site.note(worker=self._number, event=event, **details)
