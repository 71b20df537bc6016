"""The judge's later rounds, on its own errors in lives that it has never seen: python -m training.mining 1, then 2

In a real scope nearly every pair coexists, so even rare false alarms outnumber true changes. Each fresh life is put
through the product, and the judge trains on the pairs that it gets most wrong, among a replay of the rest.
"""

import argparse
import pickle
import random
from collections.abc import Sequence
from pathlib import Path

import torch

from benchmarks.harness import scratch_store
from retentive import Policy
from retentive.models import local_curator
from retentive.models.curator import ConversationCurator, Reading, Verdict, Window
from retentive.models.encoder import in_parallel
from retentive.models.labels import RELATIONS
from retentive.models.local_curator import LocalCurator
from retentive.text.quoting import as_sentence
from training import fitting, judge, pairs, reader
from training.descent import batches, train
from training.lives import Life, Quote, lives
from training.network import CuratorNetwork
from training.pairs import Pair

LEARNING_RATE, REPLAYED = 3e-4, 2600
EASY = 0.02  # a pair with less than this chance of a wrong verdict teaches nothing


class Oracle(ConversationCurator):
    """Reads as the local curator does, but judges by the life's labels, and notes each pair that they settle."""

    def __init__(self, life: Life) -> None:
        self.life, self.met = life, list[tuple[Pair, Quote, Quote]]()
        self._numbers = {(turn.at, turn.text): number for number, turn in enumerate(life.turns)}
        self._places: dict[str, Quote] = {}

    def read(self, window: Window) -> list[Reading]:
        readings = LocalCurator().read(window)
        for turn, reading in zip((window.turns[at] for at in window.unread), readings, strict=True):
            for one in reading.proposals if (turn.at, turn.text) in self._numbers else ():
                start = turn.text.index(one.quote)
                place = Quote(self._numbers[turn.at, turn.text], start, start + len(one.quote))
                self._places |= dict.fromkeys([one.text, f"{turn.speaker or turn.role}: {one.text}"], place)
        return readings

    def judge(self, texts: Sequence[tuple[str, str]]) -> list[Verdict]:
        verdicts = []
        for earlier, later in texts:
            places = self._places.get(earlier), self._places.get(later)
            if right := all(places) and pairs.relation(self.life, *places):
                self.met.append((Pair(as_sentence(earlier), as_sentence(later), right), *places))
            verdicts.append(min(right or ["coexists"]))
        return verdicts


def met(life: Life) -> list[tuple[Pair, Quote, Quote]]:
    """The labelled pairs that the product puts to its judge in this life, each with where its statements were said."""
    fitting.remember_the_curator()
    if not (path := Path(f".cache/pairs-{fitting.version(reader.ADAPTER)}", life.name)).exists():
        oracle, options = Oracle(life), {"policy": Policy(sensitive="keep"), "clock": lambda: life.now}
        with scratch_store(curator=oracle, embedder=fitting.EMBEDDERS["default"](), **options) as db:
            for thread, said in life.threads():
                db.scope(user="u").observe(said, thread=thread)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(pickle.dumps(oracle.met))
    return pickle.loads(path.read_bytes())


def judged(chosen: Sequence[Pair]) -> list[dict[str, float]]:
    return in_parallel(lambda pair: local_curator.chances(pair.earlier, pair.later), chosen)


def hardest(number: int) -> list[Pair]:
    """Every change of the round's lives, and each of their pairs or the messy examples that the judge is unsure of."""
    if not (path := Path(f".cache/hardest-{number}")).exists():
        lived = [pair for life in lives() if life.round == number and not life.is_held_out for pair, *_ in met(life)]
        found = lived + [pair for pair, is_tidy in pairs.written(validation=False) if not is_tidy]
        errors = {pair: 1 - sum(map(chance.get, pair.right)) for pair, chance in zip(found, judged(found), strict=True)}
        print(f"{sum(errors[pair] > 0.5 for pair in lived)} errors in {len(lived):,} pairs", flush=True)
        changes = [pair for pair in lived if "coexists" not in pair.right]
        path.write_bytes(pickle.dumps(changes + [pair for pair, error in errors.items() if error > EASY]))
    return pickle.loads(path.read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("round", type=int, choices=(1, 2))
    number = parser.parse_args().round
    random.seed(number)
    torch.manual_seed(number)
    mined = [pair for earlier in range(1, number + 1) for pair in hardest(earlier)]
    usual = judge.epoch(judge.NEAREST[0])
    changes = [pair for pair in usual if "coexists" not in pair.right]
    chosen = mined + random.sample(usual, REPLAYED // 2) + random.sample(changes, REPLAYED // 2)
    network = CuratorNetwork(len(RELATIONS), judge.LAYERS)
    network.load(judge.ADAPTER)
    train(network, batches(judge.encoded(chosen), judge.TOKENS), judge.loss, LEARNING_RATE, "mining", warm_up=(20, 20))
    network.save(judge.ADAPTER)


if __name__ == "__main__":
    main()
