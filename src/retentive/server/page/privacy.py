"""Pausing, exporting, forgetting and erasing. All but `forget` cover every scope with the chosen labels."""

from contextlib import suppress
from typing import Any

from fastapi import Response

from retentive import InputError, NotFoundError, Scope
from retentive.records import Erasure
from retentive.server import streaming
from retentive.server.page.request import PageRequest
from retentive.server.page.scope_set import ScopeSet

_CONFIRMATION = "erase everything"


def settings(request: PageRequest) -> Response:
    return request.screen("privacy")


def pause(request: PageRequest) -> Response:
    """The scope with just the chosen labels is paused even if it is still empty, as new words would go there."""
    for scope in _scopes(request.scope_set):
        scope.pause()
    if request.scope_set.labels not in request.scope_set.members:
        request.scope_set.as_agent(request.scope_set.labels).pause()
    return request.redirect("/privacy", "pause")


def resume(request: PageRequest) -> Response:
    for scope in _scopes(request.scope_set):
        scope.resume()
    return request.redirect("/privacy", "resume")


def export(request: PageRequest) -> Response:
    return streaming.export(request.caller, {"format": request.field("format"), **request.scope_set.labels.as_dict()})


def forget(request: PageRequest) -> Response:
    """It first shows what would go. A thread is given only for a message."""
    fields = {name: request.field(name) for name in ("place", "id", "thread")}
    scope, id, thread = request.scope_set.at(fields["place"]), fields["id"], fields["thread"] or None
    erasure = scope.forget(id, thread=thread, dry_run=not request.field("confirmed"))
    if erasure.dry_run:
        memory = None if thread else scope.get(id)
        text = memory.text if memory else _message_text(request.scope_set.alone(scope.labels), id, thread)
        return request.screen("forget", erasure=erasure, fields=fields, memory=memory, text=text, phrase=None)
    erasures = [erasure]
    for message in erasure.repeats if request.field("repeats") else ():
        with suppress(NotFoundError):  # it went with one of the others
            erasures.append(scope.forget(message.id, thread=message.thread))
    back = "/review" if request.field("back") == "review" else "/"
    return _after_forgetting(request, back, scrubbed=erasures[-1].scrubbed)


def forget_phrase(request: PageRequest) -> Response:
    phrase, dry_run = request.field("phrase"), not request.field("confirmed")
    each = [scope.forget(containing=phrase, dry_run=dry_run) for scope in _scopes(request.scope_set)]
    if not dry_run:
        return _after_forgetting(request, "/privacy", scrubbed=all(one.scrubbed for one in each))
    total = Erasure(
        memories=sum(one.memories for one in each),
        messages=sum(one.messages for one in each),
        spans=sum(one.spans for one in each),
    )
    return request.screen("forget", erasure=total, fields={"phrase": phrase}, memory=None, text=phrase, phrase=phrase)


def erase(request: PageRequest) -> Response:
    """Until the confirmation is typed, it only counts."""
    confirmed = request.field("confirmation").strip().casefold() == _CONFIRMATION
    labels: dict[str, Any] = request.scope_set.labels.as_dict()
    erasure = request.caller.erase(**labels, whole_tenant=len(labels) == 1, dry_run=not confirmed)
    if confirmed:
        return _after_erasing(request, "erase" if erasure.scrubbed else "lingering")
    mistyped = request.method == "POST"
    status = 422 if mistyped else 200
    return request.screen("erase", status, erasure=erasure, confirmation=_CONFIRMATION, mistyped=mistyped)


def _after_forgetting(request: PageRequest, path: str, *, scrubbed: bool) -> Response:
    request.session.set("search", "")
    return request.redirect(path, "forget" if scrubbed else "lingering")


def _after_erasing(request: PageRequest, flash: str) -> Response:
    """Erasing a person also ends their links."""
    request.scope_set.drop_cached_members()
    if request.scope_set.is_own:
        return request.sign_out(flash)
    request.session.set("search", "")
    return request.redirect("/", flash, keep_scopes=False)


def _scopes(scope_set: ScopeSet) -> list[Scope]:
    if scope_set.manageable is None:
        raise InputError("That covers too many scopes at once. Choose a narrower one first.")
    return [scope_set.as_agent(labels) for labels in scope_set.manageable]


def _message_text(scope: Scope, id: str, thread: str | None) -> str | None:
    return next((message.text for message in scope.messages(thread=thread) if message.id == id), None)
