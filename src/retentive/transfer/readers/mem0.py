"""The output of mem0's `get_all`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from retentive.transfer.readers.fields import (
    check_depth,
    list_in,
    object_in,
    required_text_in,
    text_in,
    time_in,
    without_blanks,
)
from retentive.transfer.readers.graphs import link_note
from retentive.transfer.readers.items import Item, Json, Note, Problem


class Mem0:
    """Reads one file. Its relations name no owner, so they wait until all its memories are seen."""

    def __init__(self) -> None:
        self._agents_by_user: dict[str | None, set[str | None]] = {}
        self._relations: list[Note] = []

    def read_memory(self, position: str, record: Json) -> Iterator[Item]:
        user, agent = text_in(record, "user_id"), text_in(record, "agent_id")
        self._agents_by_user.setdefault(user, set()).add(agent)
        check_depth(record)
        identifier = text_in(record, "id")
        details = without_blanks(
            run_id=text_in(record, "run_id"),
            actor_id=text_in(record, "actor_id"),
            categories=list_in(record, "categories"),
        )
        arguments = without_blanks(
            at=time_in(record, "updated_at", "created_at"),  # an update rewrites the text
            origin="inferred" if text_in(record, "attributed_to", "role") == "assistant" else None,
            source=identifier and f"mem0:{identifier}",
            expires_at=time_in(record, "expiration_date"),
            metadata=details | object_in(record, "metadata"),
        )
        text = required_text_in(record, "memory")
        yield Note(position, text, arguments, without_blanks(user=user, agent=agent))

    def hold_relation(self, position: str, record: Json) -> Iterable[Item]:
        subject, relation = required_text_in(record, "source"), required_text_in(record, "relationship")
        target = required_text_in(record, "target", "destination")
        self._relations.append(link_note(position, subject, relation, target))
        return ()

    def finish(self) -> Iterator[Item]:
        labels = self._sole_owner()
        for note in self._relations:
            if labels is None:
                reason = "names no owner, and the file has several; export each user's memories separately"
                yield Problem(note.position, reason)
            else:
                yield replace(note, labels=dict(labels))

    def _sole_owner(self) -> dict[str, str] | None:
        """The file's only user, with their agent if they have only one."""
        if len(self._agents_by_user) > 1:
            return None
        user, agents = next(iter(self._agents_by_user.items()), (None, {None}))
        if len(agents) == 1:
            return without_blanks(user=user, agent=next(iter(agents)))
        return {"user": user} if user else None
