"""Pausing, exporting and erasing, each for every scope that carries the shelf's labels."""

from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import Any, TextIO

from fastapi import Response
from fastapi.responses import StreamingResponse

from retentive import InputError, Scope
from retentive.records import Erasure
from retentive.server.page import directory
from retentive.server.page.shelf import Shelf
from retentive.server.page.visit import Visit

_CONFIRMATION = "erase everything"
_FORMATS = {  # each with its description, file ending and media type
    "markdown": ("Markdown, to read", "md", "text/markdown"),
    "csv": ("CSV, memories only", "csv", "text/csv"),
    "jsonl": ("JSON Lines, to import again", "jsonl", "application/x-ndjson"),
}


def settings(visit: Visit) -> Response:
    labels, is_admin = visit.shelf.labels, visit.may("admin")
    return visit.screen(
        "privacy",
        formats={name: description for name, (description, _, _) in _FORMATS.items()},
        may_export=is_admin or len(labels.as_dict()) > 1,
        may_erase=is_admin or (labels.user and visit.may("write")),
    )


def pause(visit: Visit) -> Response:
    """The shelf's own scope is paused even if it is still empty, as that is where new words would go."""
    for scope in _scopes(visit.shelf):
        scope.pause()
    if visit.shelf.labels not in visit.shelf.every:
        visit.shelf.whole(visit.shelf.labels).pause()
    return visit.go(visit.url("/privacy"), "pause")


def resume(visit: Visit) -> Response:
    for scope in _scopes(visit.shelf):
        scope.resume()
    return visit.go(visit.url("/privacy"), "resume")


def export(visit: Visit) -> Response:
    """It is written out whole first, so that a failure cannot pass for a short file."""
    if (format := visit.field("format")) not in _FORMATS:
        raise InputError(f"The format must be one of: {', '.join(_FORMATS)}.")
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile("w+", encoding="utf-8", newline=""))
        visit.caller.export(file, format=format, **visit.shelf.labels.as_dict())
        on_failure.pop_all()
    _, ending, media_type = _FORMATS[format]
    headers = {"Content-Disposition": f'attachment; filename="memories.{ending}"'}
    return StreamingResponse(_drained(file), media_type=media_type, headers=headers)


def forget_phrase(visit: Visit) -> Response:
    phrase, dry_run = visit.field("phrase"), not visit.field("confirmed")
    each = [scope.forget(containing=phrase, dry_run=dry_run) for scope in _scopes(visit.shelf)]
    if not dry_run:
        visit.session.set("search", "")
        return visit.go(visit.url("/privacy"), "forget" if all(one.scrubbed for one in each) else "lingering")
    total = Erasure(
        memories=sum(one.memories for one in each),
        messages=sum(one.messages for one in each),
        spans=sum(one.spans for one in each),
    )
    return visit.screen("forget", erasure=total, fields={"phrase": phrase}, memory=None, text=phrase, phrase=phrase)


def erase(visit: Visit) -> Response:
    """Until the confirmation is typed, it only counts."""
    confirmed = visit.field("confirmation").strip().casefold() == _CONFIRMATION
    labels: dict[str, Any] = visit.shelf.labels.as_dict()
    erasure = visit.caller.erase(**labels, whole_tenant=len(labels) == 1, dry_run=not confirmed)
    if confirmed:
        return _after_erasing(visit, "erase" if erasure.scrubbed else "lingering")
    mistyped = visit.request.method == "POST"
    status = 422 if mistyped else 200
    return visit.screen("erase", status, erasure=erasure, confirmation=_CONFIRMATION, mistyped=mistyped)


def _after_erasing(visit: Visit, flash: str) -> Response:
    """Erasing a person also ends their links."""
    directory.drop(visit.db)
    if visit.shelf.is_personal and not visit.shelf.chosen:
        visit.session.start()
        return visit.go(visit.path("/sign-in"), flash)
    visit.session.set("search", "")
    return visit.go(visit.path("/"), flash)


def _scopes(shelf: Shelf) -> list[Scope]:
    if shelf.manageable is None:
        raise InputError("That covers too many scopes at once. Choose a narrower one first.")
    return [shelf.whole(labels) for labels in shelf.manageable]


def _drained(file: TextIO) -> Iterator[str]:
    with file:
        file.seek(0)
        yield from iter(lambda: file.read(1 << 18), "")
