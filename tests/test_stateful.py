"""Any sequence of writes, control, erasure and upkeep leaves a store that agrees with a simple model."""

import io
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from retentive import Policy
from tests import backends
from tests.conftest import Clock
from tests.fakes import ScriptedCurator, WordEmbedder

SCOPES = [{"user": "ada"}, {"user": "ada", "project": "boat"}, {"user": "rosa"}, {"project": "boat"}]
scopes, threads = st.sampled_from(SCOPES), st.sampled_from(["t1", "t2"])
keys, picks = st.sampled_from([None, "home", "job"]), st.integers(0, 50)
has_facts = precondition(lambda self: self.facts)


@dataclass
class Fact:
    id: str
    labels: dict
    wordings: list[str]  # the first is what its message says, and the last is current
    key: str | None = None
    thread: str | None = None
    superseded: bool = False
    archived: bool = False
    expires_at: datetime | None = None

    def lapsed(self, now):
        return self.expires_at is not None and self.expires_at <= now

    def status(self, now):
        if self.archived:
            return "archived"
        return "superseded" if self.superseded else "expired" if self.lapsed(now) else "active"


@dataclass
class Past:
    """What a later import may offer again."""

    messages: list = field(default_factory=list)  # each with its scope's labels and its thread
    export: bytes | None = None


class Lifecycle(RuleBasedStateMachine):
    def __init__(self, backend, locations):
        super().__init__()
        self.locations, self.clock, self.numbers = locations, Clock(), count()
        self.facts, self.erased, self.past = [], [], Past()
        self.backend, self.location, self.opened = backend, next(locations), ExitStack()
        self.db = self.open()

    def open(self):
        options = {"embedder": WordEmbedder(), "curator": ScriptedCurator(), "policy": Policy(sensitive="keep")}
        return self.opened.enter_context(backends.store(self.backend, self.location, clock=self.clock, **options))

    def teardown(self):
        self.opened.close()

    def new_text(self):
        self.clock.advance(minutes=1)
        return f"I like item{next(self.numbers)}x"

    def pick(self, number):
        fact = self.facts[number % len(self.facts)]
        return fact, self.db.scope(**fact.labels), fact.status(self.clock.now)

    def give_key(self, heir):
        for fact in self.facts:
            if heir.key and (fact.labels, fact.key, fact.status(self.clock.now)) == (heir.labels, heir.key, "active"):
                fact.superseded = fact is not heir

    def lose(self, erasure, goes):
        gone = [fact for fact in self.facts if goes(fact)]
        assert (erasure.memories, erasure.messages) == (len(gone), sum(bool(fact.thread) for fact in gone))
        assert erasure.scrubbed
        self.facts = [fact for fact in self.facts if fact not in gone]
        self.erased += [text for fact in gone for text in fact.wordings]

    def exported(self):
        self.db.export(out := io.StringIO())
        return out.getvalue().encode()

    @initialize(labels=scopes)
    def begin(self, labels):
        self.observe(labels, "t1")
        self.remember(labels, "home")

    @rule(labels=scopes, key=keys)
    def remember(self, labels, key, replaces=None):
        text = self.new_text()
        memory = self.db.scope(**labels).remember(text, key=key, replaces=replaces, kind="fact", importance=0.5)
        self.facts.append(Fact(memory.id, labels, [text], key=key))
        self.give_key(self.facts[-1])

    @rule(labels=scopes, thread=threads)
    def observe(self, labels, thread):
        message = {"role": "user", "content": self.new_text(), "at": self.clock.now}
        [memory] = self.db.scope(**labels).observe(message, thread=thread).added
        self.facts.append(Fact(memory.id, labels, [message["content"]], thread=thread))
        self.past.messages.append((labels, thread, message))

    @has_facts
    @rule(number=picks)
    def correct(self, number):
        fact, scope, _ = self.pick(number)
        fact.wordings.append(self.new_text())
        scope.correct(fact.id, fact.wordings[-1])

    @has_facts
    @rule(number=picks)
    def supersede(self, number):
        fact, _, status = self.pick(number)
        self.remember(fact.labels, None, replaces=fact.id)
        fact.superseded |= status == "active"

    @has_facts
    @rule(number=picks, hours=st.sampled_from([1, 30]))
    def set_expiry(self, number, hours):
        fact, scope, status = self.pick(number)
        if status == "active":
            fact.expires_at = self.clock.now + timedelta(hours=hours)
            scope.correct(fact.id, expires_at=fact.expires_at)

    @rule()
    def wait_a_day(self):
        self.clock.advance(days=1)

    @has_facts
    @rule(number=picks)
    def archive(self, number):
        fact, scope, _ = self.pick(number)
        scope.archive(fact.id)
        fact.archived = True

    @has_facts
    @rule(number=picks)
    def restore(self, number):
        fact, scope, status = self.pick(number)
        if status == "active":
            return
        scope.restore(fact.id)
        fact.superseded, fact.archived = fact.superseded and fact.archived, False
        if not fact.superseded:
            fact.expires_at = None if fact.lapsed(self.clock.now) else fact.expires_at
            self.give_key(fact)

    @has_facts
    @rule(number=picks, by=st.sampled_from(["id", "containing"]))
    def forget(self, number, by):
        fact, scope, _ = self.pick(number)
        self.lose(scope.forget(**{by: fact.id if by == "id" else fact.wordings[-1]}), lambda other: other is fact)

    @rule(labels=scopes, thread=threads)
    def forget_thread(self, labels, thread):
        erasure = self.db.scope(**labels).forget(thread=thread)
        self.lose(erasure, lambda fact: (fact.labels, fact.thread) == (labels, thread))

    @rule(labels=scopes)
    def erase(self, labels):
        self.lose(self.db.erase(**labels), lambda fact: labels.items() <= fact.labels.items())
        self.past = Past([sent for sent in self.past.messages if not labels.items() <= sent[0].items()])

    @rule()
    def maintain(self):
        self.db.maintain()
        assert self.db.maintain() == []

    @rule()
    def offer_the_past_again(self):
        for labels, thread, message in self.past.messages:
            assert self.db.scope(**labels).observe(message, thread=thread).new_messages == 0
        if self.past.export:
            report = self.db.import_file(io.BytesIO(self.past.export))
            assert (report.memories, report.messages, report.problems) == (0, 0, [])
        self.past.export = self.exported()

    @rule()
    def move_to_a_new_store(self):
        self.past.export, self.location = self.exported(), next(self.locations)
        self.reopen()
        assert self.db.import_file(io.BytesIO(self.past.export)).problems == []

    @rule()
    def reopen(self):
        self.opened.close()
        self.db = self.open()

    @invariant()
    def every_scope_agrees(self):
        now = self.clock.now
        for labels in SCOPES:
            scope = self.db.scope(**labels)
            seen = [fact for fact in self.facts if fact.labels.items() <= labels.items()]
            active = [fact for fact in seen if fact.status(now) == "active"]
            narrowest_last = sorted(active, key=lambda fact: (len(fact.labels), "user" in fact.labels))
            history = ["[…]" if fact.archived or fact.lapsed(now) else fact.wordings[0] for fact in seen if fact.thread]

            assert {m.id: (m.text, m.status, m.key) for m in scope.memories(status="all")} == {
                fact.id: (fact.wordings[-1], fact.status(now), fact.key) for fact in seen
            }
            assert {hit.memory.id for hit in scope.recall("like", include="memories", limit=99)} == {
                fact.id for fact in active
            }
            assert {key: memory.id for key, memory in scope.profile().items()} == {
                fact.key: fact.id for fact in narrowest_last if fact.key
            }
            assert [message.text for message in scope.messages()] == history

    @invariant()
    def the_store_is_sound_and_holds_nothing_erased(self):
        assert self.db.check() == []
        export = self.exported().decode()
        assert [text for text in self.erased if text in export] == []


def test_the_store_agrees_with_a_simple_model(backend, tmp_path):
    length = settings(max_examples=10 if backend == "sqlite" else 3, stateful_step_count=25)
    with ExitStack() as made:
        locations = (made.enter_context(backends.database(backend, tmp_path / f"{n}.db")) for n in count())
        run_state_machine_as_test(lambda: Lifecycle(backend, locations), settings=length)
