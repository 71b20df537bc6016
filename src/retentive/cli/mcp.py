"""The command that an MCP client launches."""

import os
import signal
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from retentive.checks import require
from retentive.cli.coding import projects
from retentive.cli.invocation import Invocation


def mcp(
    call: Invocation,
    read_only: Annotated[bool, Option("--read-only", help="Offer only context, recall and list.")] = False,
    repo: Annotated[
        Path | None, Option("--repo", metavar="FOLDER", help="Take --project from this folder's git repository.")
    ] = None,
) -> None:
    """Serve memory to an MCP client, over standard input and output."""
    require("mcp")
    from retentive.integrations._mcp import stdio

    scoped = projects.within(call, repo) if repo else call
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    stdio.serve(lambda: scoped.scope, lambda: scoped.db.warm(), read_only=read_only)
    scoped.close()
    sys.stderr.flush()
    os._exit(0)  # a usual exit would wait for a model that is still loading
