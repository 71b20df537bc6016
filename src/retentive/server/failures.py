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
    if isinstance(error, Refusal | RetentiveError):
        code = error.code if isinstance(error, Refusal) else wire.code_of(error)
        return {"error": {"code": code, "message": str(error)}}
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return {"error": {"code": "store", "message": "The server's temporary folder is full. Free some space."}}
    # An unforeseen error's own message may quote a user's words.
    log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    return {"error": {"code": "internal", "message": "The server failed. Its log says where; please report that."}}


def response(error: Exception) -> Response:
    body = described(error)
    status = wire.FAULTS[body["error"]["code"]].status
    return Response(wire.reply(body), status, error.headers if isinstance(error, Refusal) else None, "application/json")
