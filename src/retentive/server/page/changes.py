"""Changing one memory, and forgetting a memory or a message."""

from collections.abc import Callable
from contextlib import suppress

from fastapi import Response

from retentive import ConflictError, InputError, Memory, NotFoundError, PolicyError, Scope
from retentive.server.page.templating import address
from retentive.server.page.visit import Visit, whole_number


def act(visit: Visit) -> Response:
    scope, memory = visit.memory()
    actions: dict[str, Callable[[str], Memory]] = {
        "approve": scope.approve,
        "reject": scope.reject,
        "archive": scope.archive,
        "restore": scope.restore,
        "complete": scope.complete,
        "reopen": lambda id: scope.complete(id, done=False),
        "pin": lambda id: scope.correct(id, pinned=True),
        "unpin": lambda id: scope.correct(id, pinned=False),
        "keep-both": lambda id: scope.keep_both(id, visit.field("other")),
    }
    if (name := visit.request.path_params["action"]) not in actions:
        raise NotFoundError("There is no such action.")
    changed = actions[name](memory.id)
    return visit.go(visit.url("/review" if visit.field("back") == "review" else address(changed)), name)


def correction_form(visit: Visit) -> Response:
    _, memory = visit.memory()
    return visit.screen("correct", memory=memory, text=memory.text, kind=memory.kind, stale=False, problem=None)


def correct(visit: Visit) -> Response:
    """A correction that is refused comes back in its form, so that no typing is lost."""
    scope, memory = visit.memory()
    text, kind = visit.field("text").replace("\r\n", "\n"), visit.field("kind")
    version = whole_number("The version", visit.field("version"))
    try:
        scope.correct(memory.id, text, expected_version=version, kind=kind or None)
    except ConflictError:
        return visit.screen("correct", 409, memory=visit.memory()[1], text=text, kind=kind, stale=True, problem=None)
    except (InputError, PolicyError) as error:
        return visit.screen("correct", 422, memory=memory, text=text, kind=kind, stale=False, problem=str(error))
    return visit.go(visit.url(address(memory)), "correct")


def forget(visit: Visit) -> Response:
    """It first shows what would go. A thread is given only for a message."""
    fields = {name: visit.field(name) for name in ("place", "id", "thread")}
    scope, id, thread = visit.shelf.at(fields["place"]), fields["id"], fields["thread"] or None
    erasure = scope.forget(id, thread=thread, dry_run=not visit.field("confirmed"))
    if erasure.dry_run:
        memory = None if thread else scope.get(id)
        text = memory.text if memory else _message_text(visit.shelf.alone(scope.labels), id, thread)
        return visit.screen("forget", erasure=erasure, fields=fields, memory=memory, text=text, phrase=None)
    erasures = [erasure]
    for message in erasure.repeats if visit.field("repeats") else ():
        with suppress(NotFoundError):  # it went with one of the others
            erasures.append(scope.forget(message.id, thread=message.thread))
    visit.session.set("search", "")
    flash = "forget" if erasures[-1].scrubbed else "lingering"
    return visit.go(visit.url("/review" if visit.field("back") == "review" else "/"), flash)


def _message_text(scope: Scope, id: str, thread: str | None) -> str | None:
    return next((message.text for message in scope.messages(thread=thread) if message.id == id), None)
