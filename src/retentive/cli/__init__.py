"""The `retentive` command, built on the public API."""

import gc
import os
import sys

COMMANDS = {
    "Start": "demo.demo",
    "Write": "writing.remember writing.observe writing.ingest writing.summarize writing.reflect",
    "Read": "reading.recall reading.context reading.list_ reading.show reading.related",
    "Review": "review.review review.approve review.reject control.correct control.done control.feedback",
    "Control": "control.archive control.restore control.forget control.erase control.pause control.resume",
    "Move data": "transfer.import_ transfer.export transfer.backup transfer.copy",
    "Inspect": "upkeep.status reading.scopes reading.audit upkeep.check",
    "Look after": "upkeep.maintain worker.worker upkeep.reindex",
    "Serve": "serving.serve keys.keys mcp.mcp",
    "Coding agents": "agents.connect agents.hook agents.sync",
    "Measure": "evaluating.eval_",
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
