"""`Scope`: one person's, project's or agent's view of a store. Each call is one use case."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from typing import Any

from retentive.briefing import context
from retentive.checks import When
from retentive.curation import remember, review, worker
from retentive.engine import Handle
from retentive.errors import InputError
from retentive.index import embedding
from retentive.learning import documents, reflect, summaries
from retentive.maintenance import health
from retentive.messages import observe
from retentive.messages.intake import MessageLike
from retentive.privacy import forget
from retentive.records import (
    Context,
    Curate,
    Erasure,
    Event,
    Explanation,
    Health,
    Hit,
    Labels,
    Memory,
    Message,
    Outcome,
    Related,
)
from retentive.search import listing, lookup, recall, related
from retentive.search.filters import Filter, Include
from retentive.search.listing import Listing

Names = str | Iterable[str]


class _Default(Enum):
    UNCHANGED = "unchanged"


class Scope:
    """Reads every scope of its tenant whose labels are a subset of its own, and changes only its own.

    Get one from `Retentive.scope`. It is cheap, and safe to share between threads.
    """

    def __init__(self, handle: Handle) -> None:
        self._handle = handle

    def __repr__(self) -> str:
        return f"<Scope {self.labels}>"

    @property
    def labels(self) -> Labels:
        return self._handle.labels

    # Writing

    def observe(
        self,
        messages: MessageLike | Iterable[MessageLike],
        *,
        thread: str | None = None,
        at: When | None = None,
        curate: Curate = "now",
    ) -> Outcome:
        """Record messages, leaving out those that the thread already has, and draw memories from them."""
        outcome = observe.observe(self._handle, messages, thread=thread, at=at, curate=curate)
        for written in (outcome.added, outcome.superseded, outcome.merged, outcome.pending):
            written[:] = lookup.fresh(self._handle, list({memory.id: memory for memory in written}.values()))
        if outcome.superseded or outcome.pending:
            self._catch_up()
        return outcome

    def remember(
        self,
        text: str,
        *,
        kind: str | None = None,
        key: str | None = None,
        replaces: Names | None = None,
        at: When | None = None,
        importance: float | None = None,
        confidence: float | None = None,
        origin: str | None = None,
        source: str | None = None,
        expires_at: When | None = None,
        pinned: bool = False,
        readers: Names | None = None,
        metadata: Mapping[str, Any] | None = None,
        reconcile: bool = True,
        happened_at: When | None = None,
        entities: Names | None = None,
        link: Sequence[str] | None = None,
    ) -> Memory:
        """Store a text as given, secrets aside. Returns the new memory, or the one that it merged into."""
        return self._written(remember.remember(self._handle, **_given(locals())))

    def ingest(self, text: str, *, source: str, at: When | None = None, readers: Names | None = None) -> Outcome:
        """Keep a text or Markdown document as verified memories. A new version retires what it no longer says."""
        return documents.ingest(self._handle, text, source=source, at=at, readers=readers)

    # Reading

    def recall(
        self,
        query: str,
        *,
        limit: int = 10,
        include: Include = "all",
        kinds: Names | None = None,
        since: When | None = None,
        until: When | None = None,
        as_of: When | None = None,
        where: Mapping[str, Any] | None = None,
        min_relevance: float = 0,
    ) -> list[Hit]:
        """The best hits, however weak. Every filter applies before ranking."""
        filter = Filter.of(include=include, kinds=kinds, since=since, until=until, as_of=as_of, where=where)
        return recall.recall(self._handle, query, filter, limit=limit, min_relevance=min_relevance)

    def context(
        self,
        task: str = "",
        *,
        budget: int = 1000,
        profile: bool = True,
        count_tokens: Callable[[str], int] | None = None,
    ) -> Context:
        """The briefing for a prompt, within `budget` tokens: what always holds, and what bears on the task.

        With no task, it says what is open. `profile=False` leaves out what always holds, unless it is pinned.
        """
        return context.context(self._handle, task, budget=budget, profile=profile, count_tokens=count_tokens)

    def get(self, id: str | None = None, *, key: str | None = None) -> Memory | None:
        """A memory by id, whatever its status, or a key's current memory."""
        return lookup.get(self._handle, id, key)

    def profile(self) -> dict[str, Memory]:
        """Each key's current memory. The narrowest scope wins."""
        return lookup.profile(self._handle)

    def memories(
        self,
        *,
        status: Names | None = "active",
        key_prefix: str | None = None,
        kinds: Names | None = None,
        since: When | None = None,
        until: When | None = None,
        where: Mapping[str, Any] | None = None,
        pinned: bool | None = None,
        disputed: bool = False,
        newest_first: bool = False,
        after: str | None = None,
    ) -> Listing[Memory]:
        """Every match, scope by scope and in the order written. A status of None or "all" means any."""
        return listing.list_memories(self._handle, **_given(locals()))

    def messages(
        self, *, thread: str | None = None, newest_first: bool = False, after: str | None = None
    ) -> Listing[Message]:
        """Raw history in time order, without what curation holds back."""
        return listing.list_messages(self._handle, thread, newest_first=newest_first, after=after)

    def versions(self, id: str) -> Iterator[Memory]:
        """A memory as it was before each correction, and last as it is now."""
        return iter(lookup.versions(self._handle, id))

    def tasks(self) -> list[Memory]:
        """What is unfinished."""
        return listing.open_tasks(self._handle)

    def entities(self, limit: int = 50) -> dict[str, int]:
        """The entities that most active memories name, each with their number."""
        return listing.entities(self._handle, limit)

    def related(self, entity: str, *, depth: int = 1) -> Related:
        """The memories and links within `depth` steps of an entity, and its timeline."""
        return related.related(self._handle, entity, depth=depth)

    def explain(self, id: str) -> Explanation:
        """Who said it and when, what it replaced, and what has happened to it."""
        return lookup.explain(self._handle, id)

    def audit(self, *, newest_first: bool = False, after: str | None = None) -> Listing[Event]:
        """Who changed or erased what in this scope, oldest first."""
        return listing.audit(self._handle, newest_first=newest_first, after=after)

    def status(self) -> Health:
        """This scope's own counts and unfinished work."""
        return health.of_scope(self._handle)

    # Control

    def correct(
        self,
        id: str,
        text: str | None = None,
        *,
        expected_version: int | None = None,
        kind: str | None = None,
        key: str | None = None,
        importance: float | None = None,
        confidence: float | None = None,
        pinned: bool | None = None,
        readers: Names | None = None,
        metadata: Mapping[str, Any] | None = None,
        expires_at: When | _Default | None = _Default.UNCHANGED,
    ) -> Memory:
        """Make a new version. `metadata` is merged in, where None removes a field; `expires_at=None` clears it."""
        given = _given(locals(), "id", "text", "expected_version")
        keep_expiry = expires_at is _Default.UNCHANGED
        given |= {"expires_at": None} if keep_expiry else {}
        return self._written(review.correct(self._handle, id, text, expected_version, keep_expiry=keep_expiry, **given))

    def approve(self, id: str) -> Memory:
        """Let a pending memory in. It may merge with or supersede others."""
        return self._written(review.approve(self._handle, id))

    def reject(self, id: str) -> Memory:
        """Archive a pending memory, so that it is not proposed again. `forget` erases it."""
        return self._written(review.reject(self._handle, id))

    def keep_both(self, id: str, other: str) -> Memory:
        """Settle a conflict by saying that both memories are true."""
        return self._written(review.keep_both(self._handle, id, other))

    def archive(self, id: str) -> Memory:
        """Take a memory, and the words that it came from, out of recall until it is restored."""
        return self._written(review.archive(self._handle, id))

    def archive_all(self, *, thread: str | None = None, source: str | None = None, everything: bool = False) -> int:
        """Archive what came from a thread or a source, or all of this scope's memories. Returns how many."""
        if (thread is not None) + (source is not None) + (everything is True) != 1:
            raise InputError("Say what to archive with one of: thread=, source= or everything=True.")
        count = review.archive_all(self._handle, thread=thread, source=source)
        self._catch_up()
        return count

    def restore(self, id: str) -> Memory:
        """Undo archiving, expiry, a supersession or a merge."""
        return self._written(review.restore(self._handle, id))

    def complete(self, id: str, *, done: bool = True) -> Memory:
        """Mark a task as done, or open it again."""
        return self._written(review.complete(self._handle, id, done=done))

    def feedback(self, id: str, *, helped: bool) -> Memory:
        """Say whether a memory helped. That moves its rank and its lifetime."""
        return self._written(review.feedback(self._handle, id, helped=helped))

    def forget(
        self,
        id: str | None = None,
        *,
        thread: str | None = None,
        containing: str | None = None,
        source: str | None = None,
        dry_run: bool = False,
    ) -> Erasure:
        """Erase a memory or a message, a thread, a source, or a text wherever it stands in this scope."""
        erased = forget.forget(
            self._handle, id=id, thread=thread, containing=containing, source=source, dry_run=dry_run
        )
        if not dry_run:
            self._catch_up()
        return erased

    def pause(self, *, thread: str | None = None) -> None:
        """Store nothing more in this scope, or in one thread. Recall goes on working."""
        review.pause(self._handle, thread, paused=True)

    def resume(self, *, thread: str | None = None) -> None:
        review.pause(self._handle, thread, paused=False)

    def is_paused(self) -> bool:
        """Whether this scope as a whole is paused."""
        with self._handle.own() as rows:
            return bool(rows and rows.paused)

    # Learning

    def summarize(self, thread: str) -> Memory:
        """A short summary memory of a thread, which maintenance then keeps up to date."""
        return self._written(summaries.summarize(self._handle, thread))

    def reflect(
        self,
        task: str,
        outcome: str | bool,
        *,
        steps: Iterable[str | Mapping[str, Any]] = (),
        thread: str | None = None,
        at: When | None = None,
    ) -> Memory:
        """Keep what a run taught: a lesson if something failed, otherwise a procedure."""
        return self._written(reflect.reflect(self._handle, task, outcome, steps=steps, thread=thread, at=at))

    def _written(self, memory: Memory) -> Memory:
        self._catch_up()
        return lookup.fresh(self._handle, [memory])[0]

    def _catch_up(self) -> None:
        """Rebuild what a change has invalidated. What cannot be done now is left to maintenance."""
        summaries.rebuild_dropped(self._handle)
        embedding.catch_up(self._handle)
        worker.record_llm_usage(self._handle.engine)


def _given(arguments: dict[str, Any], *except_for: str) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if name not in ("self", *except_for)}
