"""Stand-ins, for faults and for tests that need thousands of writes."""

from zlib import crc32

import numpy as np

from retentive import Proposal, Reading


class WordEmbedder:
    """Hashes words into a vector. It remembers what it was shown, and fails while `broken`."""

    def __init__(self, name="words", dimensions=96):
        self.name, self.dimensions, self.seen, self.broken = name, dimensions, [], False

    def embed_documents(self, texts):
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text):
        if self.broken:
            raise ConnectionError("the embedder is down")
        self.seen.append(text)
        vector = np.full(self.dimensions, 0.01)
        for word in text.lower().split():
            vector[crc32(word.strip(".,?!").encode()) % self.dimensions] += 1
        return vector


class ScriptedCurator:
    """Keeps each message whole unless `extract` says otherwise, and gives the verdicts that it is told to."""

    def __init__(self, verdicts=None, extract=None):
        self.verdicts, self.broken = verdicts or {}, False
        self._extract = extract or (lambda turn: Reading([Proposal(text=turn.text, quote=turn.text)]))

    def extract(self, turn):
        if self.broken:
            raise ConnectionError("the curator is down")
        return self._extract(turn)

    def judge(self, pairs):
        if self.broken:
            raise ConnectionError("the curator is down")
        return [self.verdicts.get(pair, "coexists") for pair in pairs]
