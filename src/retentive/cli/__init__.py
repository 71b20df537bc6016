"""The `retentive` command, built on the public API."""

import sys

from retentive.cli import app, terminal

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
    terminal.use_utf8()
    app.build(COMMANDS, next(iter(sys.argv[1:]), None))(prog_name="retentive")
