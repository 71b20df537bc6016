"""Knowledge graphs as notes: any edge, and the `memory.jsonl` of the MCP reference memory server."""

from collections.abc import Iterator

from retentive.transfer.readers.fields import list_in, required_text_in, text_in, without_blanks
from retentive.transfer.readers.items import Item, Json, Note, Problem


def read_entity(position: str, record: Json) -> Iterator[Item]:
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


def read_relation(position: str, record: Json) -> Iterator[Item]:
    yield link_note(position, *(required_text_in(record, key) for key in ("from", "relationType", "to")))


def link_note(position: str, subject: str, relation: str, target: str) -> Note:
    text = f"{subject} {relation.replace('_', ' ')} {target}"
    entities = list(dict.fromkeys((subject, target)))
    return Note(position, text, {"entities": entities, "link": (subject, relation, target)})
