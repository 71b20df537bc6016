"""`Scope`: one person's, project's or agent's view of a store. Each call hands one use case to the back end."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any

from retentive.briefing import context
from retentive.checks import When
from retentive.curation import remember, review
from retentive.engine import Handle
from retentive.learning import documents, reflect, summaries
from retentive.maintenance import health
from retentive.messages import observe
from retentive.messages.intake import MessageLike
from retentive.privacy import forget, pauses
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
    Names,
    Outcome,
    Related,
)
from retentive.search import listing, lookup, recall, related
from retentive.search.filters import Include
from retentive.search.listing import Listing

if TYPE_CHECKING:
    from retentive.remote.backend import RemoteScope


class _Default(Enum):
    UNCHANGED = "unchanged"


class Scope:
    """Reads every scope of its tenant whose labels are a subset of its own, and changes only its own.

    Get one from `Retentive.scope`. It is cheap, and safe to share between threads.
    """

    def __init__(self, backend: "Handle | RemoteScope") -> None:
        self._backend = backend

    def __repr__(self) -> str:
        return f"<Scope {self._backend}>"

    @property
    def labels(self) -> Labels:
        return self._backend.labels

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
        return self._backend.call(observe.observe, messages=messages, thread=thread, at=at, curate=curate)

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
        return self._backend.call(
            remember.remember,
            text=text,
            kind=kind,
            key=key,
            replaces=replaces,
            at=at,
            importance=importance,
            confidence=confidence,
            origin=origin,
            source=source,
            expires_at=expires_at,
            pinned=pinned,
            readers=readers,
            metadata=metadata,
            reconcile=reconcile,
            happened_at=happened_at,
            entities=entities,
            link=link,
        )

    def ingest(self, text: str, *, source: str, at: When | None = None, readers: Names | None = None) -> Outcome:
        """Keep a text or Markdown document as verified memories. A new version retires what it no longer says."""
        return self._backend.call(documents.ingest, text=text, source=source, at=at, readers=readers)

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
        return self._backend.call(
            recall.recall,
            query=query,
            limit=limit,
            include=include,
            kinds=kinds,
            since=since,
            until=until,
            as_of=as_of,
            where=where,
            min_relevance=min_relevance,
        )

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
        return self._backend.call(context.context, task=task, budget=budget, profile=profile, count_tokens=count_tokens)

    def get(self, id: str | None = None, *, key: str | None = None) -> Memory | None:
        """A memory by id, whatever its status, or a key's current memory."""
        return self._backend.call(lookup.get, id=id, key=key)

    def profile(self) -> dict[str, Memory]:
        """Each key's current memory. The narrowest scope wins."""
        return self._backend.call(lookup.profile)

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
        return self._backend.call(
            listing.list_memories,
            status=status,
            key_prefix=key_prefix,
            kinds=kinds,
            since=since,
            until=until,
            where=where,
            pinned=pinned,
            disputed=disputed,
            newest_first=newest_first,
            after=after,
        )

    def messages(
        self, *, thread: str | None = None, newest_first: bool = False, after: str | None = None
    ) -> Listing[Message]:
        """Raw history in time order, without what curation holds back."""
        return self._backend.call(listing.list_messages, thread=thread, newest_first=newest_first, after=after)

    def versions(self, id: str) -> Iterator[Memory]:
        """A memory as it was before each correction, and last as it is now."""
        return iter(self._backend.call(lookup.versions, id=id))

    def tasks(self) -> list[Memory]:
        """What is unfinished."""
        return self._backend.call(listing.open_tasks)

    def entities(self, limit: int = 50) -> dict[str, int]:
        """The entities that most active memories name, each with their number."""
        return self._backend.call(listing.entities, limit=limit)

    def related(self, entity: str, *, depth: int = 1) -> Related:
        """The memories and links within `depth` steps of an entity, and its timeline."""
        return self._backend.call(related.related, entity=entity, depth=depth)

    def explain(self, id: str) -> Explanation:
        """Who said it and when, what it replaced, and what has happened to it."""
        return self._backend.call(lookup.explain, id=id)

    def audit(self, *, newest_first: bool = False, after: str | None = None) -> Listing[Event]:
        """Who changed or erased what in this scope, oldest first."""
        return self._backend.call(listing.audit, newest_first=newest_first, after=after)

    def status(self) -> Health:
        """This scope's own counts and unfinished work."""
        return self._backend.call(health.of_scope)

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
        expiry = {} if expires_at is _Default.UNCHANGED else {"expires_at": expires_at}
        return self._backend.call(
            review.correct,
            id=id,
            text=text,
            expected_version=expected_version,
            kind=kind,
            key=key,
            importance=importance,
            confidence=confidence,
            pinned=pinned,
            readers=readers,
            metadata=metadata,
            **expiry,
        )

    def approve(self, id: str) -> Memory:
        """Let a pending memory in. It may merge with or supersede others."""
        return self._backend.call(review.approve, id=id)

    def reject(self, id: str) -> Memory:
        """Archive a pending memory, so that it is not proposed again. `forget` erases it."""
        return self._backend.call(review.reject, id=id)

    def keep_both(self, id: str, other: str) -> Memory:
        """Settle a conflict by saying that both memories are true."""
        return self._backend.call(review.keep_both, id=id, other=other)

    def archive(self, id: str) -> Memory:
        """Take a memory, and the words that it came from, out of recall until it is restored."""
        return self._backend.call(review.archive, id=id)

    def archive_all(self, *, thread: str | None = None, source: str | None = None, everything: bool = False) -> int:
        """Archive what came from a thread or a source, or all of this scope's memories. Returns how many."""
        return self._backend.call(review.archive_all, thread=thread, source=source, everything=everything)

    def restore(self, id: str) -> Memory:
        """Undo archiving, expiry, a supersession or a merge."""
        return self._backend.call(review.restore, id=id)

    def complete(self, id: str, *, done: bool = True) -> Memory:
        """Mark a task as done, or open it again."""
        return self._backend.call(review.complete, id=id, done=done)

    def feedback(self, id: str, *, helped: bool) -> Memory:
        """Say whether a memory helped. That moves its rank and its lifetime."""
        return self._backend.call(review.feedback, id=id, helped=helped)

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
        return self._backend.call(
            forget.forget, id=id, thread=thread, containing=containing, source=source, dry_run=dry_run
        )

    def pause(self, *, thread: str | None = None) -> None:
        """Store nothing more in this scope, or in one thread. Recall goes on working."""
        self._backend.call(pauses.pause, thread=thread)

    def resume(self, *, thread: str | None = None) -> None:
        """Undo `pause`."""
        self._backend.call(pauses.resume, thread=thread)

    def is_paused(self) -> bool:
        """Whether this scope as a whole is paused."""
        return self._backend.call(pauses.is_paused)

    # Learning

    def summarize(self, thread: str) -> Memory:
        """A short summary memory of a thread, which maintenance then keeps up to date."""
        return self._backend.call(summaries.summarize, thread=thread)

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
        return self._backend.call(reflect.reflect, task=task, outcome=outcome, steps=steps, thread=thread, at=at)
