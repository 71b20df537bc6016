"""The `retentive` command, built on the public API."""

import gc
import os
import sys

COMMANDS = {  # by the heading that --help lists them under, each as module.function
    "Start": "demo.demo",
    "Write": "write.remember write.observe write.ingest write.summarize write.reflect",
    "Read": "read.recall read.context read.list_ read.show read.related",
    "Review": "edit.review edit.approve edit.reject edit.correct edit.done edit.feedback",
    "Control": "edit.archive edit.restore edit.forget edit.erase edit.pause edit.resume",
    "Move data": "transfer.import_ transfer.export transfer.backup transfer.copy",
    "Inspect": "maintenance.status read.scopes read.audit maintenance.check",
    "Look after": "maintenance.maintain maintenance.worker maintenance.reindex",
    "Serve": "serve.serve serve.keys serve.mcp",
    "Coding agents": "coding.connect.connect coding.hooks.hook coding.sync.sync",
    "Measure": "evaluate.eval_",
}


def main() -> None:
    """Most commands spend longer starting than working, so the garbage collector is kept from what is imported."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small, and its threads are slow to start
    gc.disable()
    from retentive.cli import app, terminal

    terminal.use_utf8()
    command = app.build(COMMANDS, next(iter(sys.argv[1:]), None))
    gc.freeze()
    gc.enable()
    try:
        command(prog_name="retentive")
    finally:
        gc.freeze()
