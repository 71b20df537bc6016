"""Edges of a knowledge graph, as notes."""

from retentive.formats.items import Note


def link_note(position: str, subject: str, relation: str, target: str) -> Note:
    text = f"{subject} {relation.replace('_', ' ')} {target}"
    entities = list(dict.fromkeys((subject, target)))
    return Note(position, text, {"entities": entities, "link": (subject, relation, target)})
