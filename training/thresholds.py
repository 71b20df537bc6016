"""Chooses the local curator's thresholds, and gives its figures by language: python -m training.thresholds

It runs the int8 graphs that users run, on lives and examples that the adapters never saw.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from retentive.models import local_curator
from retentive.models.curator import Proposal, Reading, Turn, Window
from retentive.models.encoder import in_parallel
from retentive.models.local_curator import LocalCurator, Thresholds
from training import dialogues, fitting, mining, pairs
from training.dialogues import Dialogue
from training.lives import Life, Quote, lives

GRID = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95]


def read(dialogue: Dialogue, thresholds: Thresholds) -> dict[int, Reading]:
    turns = [Turn(text=one.text, role=one.role, speaker=one.speaker, at=datetime.now(UTC)) for one in dialogue.turns]
    unread = [at for at, turn in enumerate(dialogue.turns) if turn.is_labelled and turn.role != "tool"]
    return dict(zip(unread, LocalCurator(thresholds).read(Window(turns, unread)), strict=True))


def found(dialogue: Dialogue, thresholds: Thresholds) -> Iterator[tuple[Quote, Proposal]]:
    for at, reading in read(dialogue, thresholds).items():
        for proposal in reading.proposals:
            start = dialogue.turns[at].text.index(proposal.quote)
            yield Quote(at, start, start + len(proposal.quote)), proposal


def keeping(chosen: Sequence[Dialogue], thresholds: Thresholds) -> str:
    """The share of statements that are noted, and of memories that are of a labelled statement."""
    noted, wanted = [], []
    for dialogue in chosen:
        quotes = [quote for quote, _ in found(dialogue, thresholds)]
        noted += [any(map(mark.quote.overlaps, quotes)) for mark in dialogue.kept]
        known = [*(mark.quote for mark in dialogue.kept), *dialogue.doubtful]
        wanted += [any(map(quote.overlaps, known)) for quote in quotes]
    return f"{np.mean(noted):.0%} of {len(noted):,} | {np.mean(wanted):.0%}"


def holding(chosen: Sequence[Dialogue], thresholds: Thresholds) -> str:
    said = [
        (mark.labels["category"] != {"none"}, bool(proposal.sensitivity))
        for dialogue in chosen
        for quote, proposal in found(dialogue, thresholds)
        for mark in dialogue.kept
        if quote.overlaps(mark.quote) and "category" in mark.labels
    ]
    return _rates(said)


def opting_out(chosen: Sequence[Dialogue], thresholds: Thresholds) -> str:
    said = []
    for dialogue in chosen:
        asking = {mark.quote.turn for mark in dialogue.private if mark.labels["privacy"] == {"private"}}
        said += [(at in asking, reading.private) for at, reading in read(dialogue, thresholds).items()]
    return _rates(said)


def changing(chosen: Sequence[Life], thresholds: Thresholds) -> str:
    """Of the pairs that the product meets: those that end the earlier statement, and those that do not."""
    met = [pair for life in chosen for pair, *_ in mining.met(life)]
    verdicts = (LocalCurator(thresholds).decide(local_curator.chances(pair.earlier, pair.later)) for pair in met)
    ends = {"replaces", "completes"}
    return _rates([(pair.right <= ends, verdict in ends) for pair, verdict in zip(met, verdicts, strict=True)])


def merging(chosen: Sequence[pairs.Pair], thresholds: Thresholds) -> str:
    verdicts = map(LocalCurator(thresholds).decide, mining.judged(chosen))
    return _rates([("duplicate" in pair.right, one == "duplicate") for pair, one in zip(chosen, verdicts, strict=True)])


def _rates(said: Sequence[tuple[bool, bool]]) -> str:
    truth, yes = np.array(said).T
    return f"{yes[truth].mean():.0%} of {truth.sum():,} | {yes[~truth].mean():.2%} of {(~truth).sum():,}"


def sweep(name: str, measure: Callable[[Sequence, Thresholds], str], chosen: Sequence) -> None:
    for value in GRID:
        print(f"| {name} | {value} | {measure(chosen, replace(Thresholds(), **{name: value}))} |", flush=True)


def main() -> None:
    fitting.remember_the_curator()
    held_out = [life for life in lives() if life.is_held_out]
    lived = [one for life in held_out for one in dialogues.of_life(life)]
    written = [*dialogues.written(validation=True), *dialogues.tidy(validation=True)]
    in_parallel(lambda one: read(one, Thresholds()), lived + written)
    mining.judged([pair for life in held_out for pair, *_ in mining.met(life)])
    sweep("keep", keeping, lived)
    sweep("sensitive", holding, written)
    sweep("private", opting_out, lived + written)
    sweep("replaces", changing, held_out)
    sweep("duplicate", merging, [pair for pair, _ in pairs.written(validation=True)])
    languages = defaultdict(list)
    for life in held_out:
        languages[life.language].append(life)
    for language, its in sorted(languages.items()):
        said = [one for life in its for one in dialogues.of_life(life)]
        print(f"| {language} | {len(its)} | {keeping(said, Thresholds())} | {changing(its, Thresholds())} |")


if __name__ == "__main__":
    main()
