"""Retentive's own export."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import MISSING, fields
from typing import Any, cast

from retentive import serialization
from retentive.errors import InputError
from retentive.records import LABELS, Memory
from retentive.transfer.export_format import FORMAT, RECORDS, VERSION, MemoryRecord, Record
from retentive.transfer.readers import BadRecord, ExportEntry, Item, Json, Problem
from retentive.transfer.readers.fields import as_object, check_depth, list_in, object_in

_MISFITS = (TypeError, ValueError, OverflowError)


class RetentiveExport:
    """Reads one file, and notices if lines are missing from it."""

    def __init__(self) -> None:
        self.is_open = False
        self._counts: Counter[str] = Counter()

    def read_header(self, position: str, header: Json) -> Iterator[Item]:
        version = header.get("version")
        if type(version) is not int or version < 1:
            raise InputError(f"The export's header ({position}) has no valid version. Export it again.")
        if version > VERSION:
            raise InputError(
                f"This export has version {version}, from a newer Retentive; this one reads up to {VERSION}. "
                "Upgrade Retentive. Nothing of it was imported."
            )
        yield from self.finish()
        self.is_open, self._counts = True, Counter()

    def read_record(self, position: str, value: Any) -> Iterator[Item]:
        if not self.is_open:
            raise InputError(
                f"This is part of a Retentive export, but no header comes before {position}. Put that record "
                f'between the line {{"format": "{FORMAT}", "version": {VERSION}}} and the end record.'
            )
        name = as_object(value).get("record")
        if name == "end":
            self._end(value)
        elif isinstance(name, str) and name in RECORDS:
            self._counts[name] += 1
            yield ExportEntry(position, _labels(value), _record(RECORDS[name], value))
        else:
            raise BadRecord(f"`record` is not one of {', '.join(RECORDS)}")

    def finish(self) -> Iterator[Item]:
        if self.is_open:
            yield Problem("the end", "the export is cut off, for it has no end record; copy or export it again")

    def _end(self, value: Json) -> None:
        self.is_open = False
        written = object_in(value, "counts")
        if wrong := [name for name in RECORDS if written.get(name, 0) != self._counts[name]]:
            raise BadRecord(f"lines were lost or added: the count of {' and '.join(wrong)} records is wrong")


def _labels(value: Json) -> dict[str, str]:
    """A misspelt or empty label must not pass: the scope would be wider, and more people would see it."""
    labels = object_in(value, "scope")
    named = all(isinstance(label, str) and label for label in labels.values())
    if not (named and {"tenant"} <= labels.keys() <= set(LABELS)):
        raise BadRecord("`scope` must have a tenant, and may have a user, team, project and agent, each as text")
    return labels


def _record(shape: type[Record], value: Json) -> Record:
    check_depth(value)
    if shape is MemoryRecord:
        value = value | {"memory": _memory(value), "versions": [*map(_memory, list_in(value, "versions"))]}
    try:
        record: Record = serialization.load(shape, value)
    except _MISFITS:  # their messages may quote the record
        raise BadRecord(f"`{_misfit(shape, value)}` is missing or invalid; see the export format") from None
    return record


def _misfit(shape: Any, value: Json) -> str | None:
    """The name of the first field that cannot be loaded."""
    for field in fields(shape):
        if field.name in value or (field.default is MISSING and field.default_factory is MISSING):
            try:
                serialization.load(cast(Any, field.type), value[field.name])
            except (KeyError, *_MISFITS):
                return _misfit(Memory, value[field.name]) if field.type is Memory else field.name
    return None


def _memory(value: Any) -> Json:
    return as_object(value, "a version") | {"scope": {}, "replaces": [], "conflicts": []}
