"""Puts a life in a store, and shows a briefing some of it: all, its start, a few chats, or only notes of its facts."""

import random
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby

import numpy as np

from retentive import Kind, Retentive, Scope
from retentive.briefing.reading import Line
from retentive.search.filters import Filter
from retentive.search.recall import Search
from retentive.storage import memories
from training import fitting
from training.lives import Fact, Life, Quote, lives

IDLE_CHATS = 80  # of other people, to bury a life among
_KINDS = {"instruction": "preference", "plan": "event", "action": "event"}


@dataclass(frozen=True)
class Scene(Filter):
    """A filter that passes only some messages and memories."""

    owners: frozenset[int] = frozenset()
    turns: frozenset[int] = frozenset()  # of the life, that are there as a message or as a note
    now: datetime | None = None
    has_history: bool = True
    superseded: bool = True

    def allowed(self, handle, index, now):
        return super().allowed(handle, index, now) & np.isin(index["owner"], list(self.owners))


class Stage:
    """A life's store. A message's id is the number of its turn."""

    def __init__(self, life: Life, family: str) -> None:
        self.life, self._now = life, life.now
        if not (path := fitting.folder(family) / f"{life.name}.db").exists():
            self._fill(family)
            shutil.move(path.with_stem(f"{life.name}-draft"), path)
        self.db = fitting.store(family, life.name, clock=lambda: self._now)
        self.scope = self.db.scope(user="u")
        with self.scope._backend.read() as rows:
            said = rows.tuples("SELECT seq, id, thread FROM messages WHERE scope = :scope")
            kept = memories.by_seq(rows, range(rows.last_seq + 1)).items()
        self._turns = {seq: int(id) for seq, id, thread in said if thread.isdigit()}
        self._idle = [seq for seq, _, thread in said if not thread.isdigit()]
        self._notes = {seq: life.facts[one.metadata["fact"]].quote.turn for seq, one in kept if one.deliberate}
        self._curated = {
            seq: int(one.sources[0].message_id)
            for seq, one in kept
            if not one.deliberate and one.sources and one.sources[0].thread.isdigit()
        }

    def whole(self, *, buried: bool = False, curated: bool = True) -> Scene:
        owners = {*self._turns, *(self._curated if curated else ()), *(self._idle if buried else ())}
        return Scene(owners=frozenset(owners), turns=frozenset(self._turns.values()), now=self.life.now)

    def some(self, wanted: set[int]) -> Scene:
        """A random part of the life, which most often holds the wanted turns."""
        turns, wanted = self.life.turns, wanted if random.random() < 0.7 else set()
        form = random.choices(["start", "chats", "turns", "notes", "both", "curated"], [2, 3, 3, 4, 1, 1])[0]
        count = int(random.choice([4, 12, 50]) ** random.random())
        if form in ("start", "curated"):
            shown = set(range(random.randint(max(wanted, default=10) + 1, len(turns))))
        elif form == "chats":
            chats = {turns[at].conversation for at in [*wanted, *random.sample(range(len(turns)), min(count, 6))]}
            shown = {at for at, turn in enumerate(turns) if turn.conversation in chats}
        else:
            stated = [fact.quote.turn for fact in self.life.facts]
            chats = {turns[at].conversation for at in wanted if random.random() < 0.6}
            beside = {at for at in stated if turns[at].conversation in chats}  # or all neighbours would be wanted
            shown = wanted | beside | set(random.choices(stated, k=count))
        noted = {at for at in shown if form == "notes" or (form == "both" and random.random() < 0.5)}
        curated = shown - noted if form == "curated" or random.random() < 0.6 else set()
        parts = (
            (self._turns, set() if form == "curated" else shown - noted),
            (self._notes, noted),
            (self._curated, curated),
        )
        owners = frozenset(seq for turn_of, chosen in parts for seq, at in turn_of.items() if at in chosen)
        now = turns[max(shown)].at + timedelta(days=random.choice([0, 1, 3, 10, 60]), minutes=1)
        return Scene(owners=owners, turns=frozenset(shown), now=now, has_history=form != "curated")

    @contextmanager
    def search(self, task: str, scene: Scene) -> Iterator[Search]:
        self._now = scene.now
        with fitting.search(self.scope, task, scene) as search:
            yield search

    def place(self, line: Line, scene: Scene) -> Quote | None:
        """Where in the life a line's words were said. A summary counts only once the messages are gone."""
        if not line.is_note:
            return Quote(int(line.excerpt.message_id), line.start, line.end) if line.excerpt.thread.isdigit() else None
        [memory] = line.memories
        if memory.deliberate:
            return self.life.facts[memory.metadata["fact"]].quote
        if memory.kind == Kind.SUMMARY:
            return None if scene.has_history else next(iter(self.life.places(line.text[-40:].strip(" ."))), None)
        source = memory.sources[0]
        return Quote(int(source.message_id), source.start, source.end)

    def _fill(self, family: str) -> None:
        """The curator runs once, with e5. The default embedder's store is an upgraded copy."""
        draft = fitting.folder(family) / f"{self.life.name}-draft.db"
        draft.unlink(missing_ok=True)
        if family == "default":
            with Stage(self.life, "other").db as original:
                original.backup(draft)
            with Retentive(draft) as db:
                db.reindex()
            return
        with fitting.store(family, draft.stem, clock=lambda: self._now) as db:
            self._live(scope := db.scope(user="u"))
            self._now = self.life.now
            db.maintain()
            self._add_idle_chats(scope)
            for number, fact in enumerate(self.life.facts):
                if not fact.ended_by or fact.labels["end"] == "changed":
                    self._add_note(scope, number, fact)

    def _live(self, scope: Scope) -> None:
        for number, turns in groupby(enumerate(self.life.turns), lambda pair: pair[1].conversation):
            said = [
                {"id": str(at), "role": t.role, "name": t.speaker, "content": t.text, "at": t.at} for at, t in turns
            ]
            self._now = said[-1]["at"]
            scope.observe(said, thread=str(number))

    def _add_idle_chats(self, scope: Scope) -> None:
        chance, first, last = random.Random(self.life.name), self.life.turns[0].at, self.life.turns[-1].at
        chats = [
            chat for life in lives() if life.language == "en" and life.name != self.life.name for chat in life.idle
        ]
        for number, chat in enumerate(chance.sample(chats, IDLE_CHATS)):
            said = [{"role": turn.role, "content": turn.text} for turn in chat]
            scope.observe(said, thread=f"idle-{number}", at=first + chance.random() * (last - first), curate="never")

    def _add_note(self, scope: Scope, number: int, fact: Fact) -> None:
        labels, at = fact.labels, self.life.turns[fact.quote.turn].at
        text = labels["about"] if fact.context or number % 2 else labels["quote"]
        kind = _KINDS.get(labels["kind"], labels["kind"])
        scope.remember(text, kind=kind, at=at, reconcile=False, metadata={"fact": number})
