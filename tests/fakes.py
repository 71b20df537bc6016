"""Stand-ins, for faults and for tests that need thousands of writes."""

from zlib import crc32

import numpy as np

from retentive import Proposal, Reading
from retentive.models.curator import ConversationCurator, Quotation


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


class ScriptedReader(ConversationCurator):
    """Reads windows by a script, which gives a quote its Proposal's fields, or "private".

    `borrows` names earlier words that go before the quote, and `evidence` those of a tool. `meanwhile` runs during
    the next reading, and `while_judging` during the next judging.
    """

    def __init__(self, script=None, verdicts=None):
        self.script, self.verdicts, self.broken = dict(script or {}), dict(verdicts or {}), False
        self.windows, self.meanwhile, self.while_judging = [], None, None

    def read(self, window):
        self._interrupt("meanwhile")
        self.windows.append(window)
        return [self._reading(window.turns[: at + 1]) for at in window.unread]

    def judge(self, pairs):
        self._interrupt("while_judging")
        return [self.verdicts.get(pair, "coexists") for pair in pairs]

    def _interrupt(self, name):
        if self.broken:
            raise ConnectionError("the curator is down")
        if action := getattr(self, name):
            setattr(self, name, None)
            action()

    def _reading(self, turns):
        found = {quote: fields for quote, fields in self.script.items() if quote in turns[-1].text}
        if "private" in found.values():
            return Reading(private=True)
        return Reading([self._proposal(turns, quote, **fields) for quote, fields in found.items()])

    @staticmethod
    def _proposal(turns, quote, borrows=None, evidence=None, **fields):
        places = {
            words: at for at, turn in enumerate(turns) for words in (borrows, evidence) if words and words in turn.text
        }
        context = [Quotation(at, words) for words, at in places.items()]
        text = f"{borrows} … {quote}" if borrows in places else quote
        return Proposal(**{"text": text, "quote": quote, "context": context} | fields)
