"""`retentive` with a noisy embedder. Its first arguments are a step (sdk or model), and a file that it waits for."""

import os
import sys
import time
from pathlib import Path

from retentive import Retentive, cli
from retentive.cli.app import GlobalOptions
from tests.fakes import WordEmbedder

HELD, GATE = sys.argv.pop(1), Path(sys.argv.pop(1))


def wait_if(step):
    while step == HELD and not GATE.exists():
        GATE.with_suffix(".waiting").touch()
        time.sleep(0.02)


def slow_import(event, arguments):
    if event == "import" and arguments[0] == "mcp_types":
        wait_if("sdk")


class SlowEmbedder(WordEmbedder):
    def embed_query(self, text):
        print("Loading the model")
        os.write(1, b"50%\n")
        wait_if("model")
        return super().embed_query(text)


sys.addaudithook(slow_import)
GlobalOptions.open = lambda self: Retentive(self.url, embedder=SlowEmbedder())
cli.main()
