"""The one error format: {"error": {"code": ..., "message": ...}}."""

import errno
import logging
import traceback
from collections.abc import Mapping

from starlette.responses import Response

from retentive.errors import RetentiveError
from retentive.remote import wire

log = logging.getLogger("retentive.server")


class Refusal(Exception):
    """A failure of HTTP's own, with one of the codes in `wire.FAULTS`."""

    def __init__(self, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.code, self.headers = code, headers


def described(error: Exception) -> dict[str, dict[str, str]]:
    """What the client is told. This is the end of the error, which loses its traceback."""
    if isinstance(error, Refusal | RetentiveError):
        code, message = error.code if isinstance(error, Refusal) else wire.code_of(error), str(error)
    elif isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        code, message = "store", "The server's temporary folder is full. Free some space."
    else:  # an unforeseen error's own message may quote a user's words
        log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        code, message = "internal", "The server failed. Its log says where; please report that."
    _drop_tracebacks(error)
    return {"error": {"code": code, "message": message}}


def response(error: Exception) -> Response:
    body = described(error)
    status = wire.FAULTS[body["error"]["code"]].status
    return Response(wire.reply(body), status, error.headers if isinstance(error, Refusal) else None, "application/json")


def _drop_tracebacks(error: BaseException | None) -> None:
    """An error from a thread is held by a future in its own traceback.

    That cycle would keep every frame, and so the request and all that was parsed from it, until a full collection.
    """
    if error is not None and error.__traceback__:
        error.__traceback__ = None
        for linked in (error.__cause__, error.__context__, *getattr(error, "exceptions", ())):
            _drop_tracebacks(linked)
