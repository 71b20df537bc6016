"""Other stores' ready-made memories: mem0's `get_all` output, and the MCP reference server's `memory.jsonl`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from retentive.transfer.readers import Item, Json, Note, Problem, without_blanks
from retentive.transfer.readers.fields import check_depth, list_in, object_in, required_text_in, text_in, time_in


class Mem0Export:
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
        self._relations.append(_link_note(position, subject, relation, target))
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


def read_mcp_entity(position: str, record: Json) -> Iterator[Item]:
    """Yield each observation as a note that names its entity, so that it stands alone."""
    name, kind = required_text_in(record, "name"), text_in(record, "entityType")
    observations = list_in(record, "observations")

    def note(where: str, text: str) -> Note:
        metadata = without_blanks(entity_type=kind)
        return Note(where, text, without_blanks(entities=[name], source=f"mcp:{name}", metadata=metadata))

    if kind and not observations:
        yield note(position, f"{name}: {kind}")
    for number, observation in enumerate(observations, 1):
        where = f"{position}, observation {number}"
        if not isinstance(observation, str):
            yield Problem(where, "is not text")
        elif text := observation.strip():
            yield note(where, text if text.startswith(f"{name} ") else f"{name}: {text}")


def read_mcp_relation(position: str, record: Json) -> Iterator[Item]:
    yield _link_note(position, *(required_text_in(record, key) for key in ("from", "relationType", "to")))


def _link_note(position: str, subject: str, relation: str, target: str) -> Note:
    text = f"{subject} {relation.replace('_', ' ')} {target}"
    entities = list(dict.fromkeys((subject, target)))
    return Note(position, text, {"entities": entities, "link": (subject, relation, target)})
