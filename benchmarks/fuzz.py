"""Fuzzes a parser with atheris (`pip install atheris`), or with `patterns` looks for slow regular expressions.

An input that fails is saved as crash-* in the current folder. The tests run the same targets on seeded mutations.
"""

import argparse
import random
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

_TARGETS = ("readers", "importers", "dates", "redactor", "filters")
_PIECE = re.compile(rb'"(?:[^"\\]|\\.)*+"|[\w.+-]++|.', re.DOTALL)
_AWKWARD = [
    *b'null true [] {} "" " " 0 -1 1.5 1e999 NaN [[]] [null] {"":{}} 9999 99999999999999999999 \0 \xff \\ , ;'.split(
        b" "
    ),
    *rb'"\ud800" "\u0000" "0001-01-01T00:00+14:00" "9999-12-31" "0001-01-01"'.split(),
    *(text.encode() for text in ("İ", "ſ", "²", "٣", "\n", " ", "\r", "9" * 5000, f'"{"x" * 3000}"')),
]


def mutated(data: bytes, others: Sequence[bytes], chance: random.Random) -> bytes:
    """Changes whole words and values, so that most results get past a parser's first checks."""
    pieces = _PIECE.findall(data) or [b""]
    for _ in range(chance.choice([1, 1, 2, 4])):
        wordy = [at for at, piece in enumerate(pieces) if len(piece) > 1 or piece.isalnum()]
        at = chance.choice(wordy) if wordy and chance.random() < 0.9 else chance.randrange(len(pieces))
        borrowed = chance.choice([one for one in _PIECE.findall(chance.choice(others)) if len(one) > 1] or [b""])
        awkward = chance.choice(_AWKWARD)
        pieces[at] = chance.choice([awkward, awkward, borrowed, borrowed, pieces[at] + awkward, chance.randbytes(1)])
    return b"".join(pieces)


def _fuzz(name: str, seconds: int, seed: int) -> None:
    import atheris

    with atheris.instrument_imports(include=["retentive"]):
        from benchmarks.fuzz_targets import TARGETS

        samples = TARGETS[name].samples()

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        return (mutated(data, samples, random.Random(seed)) if seed % 2 else atheris.Mutate(data, most))[:most]

    corpus = Path(tempfile.gettempdir(), f"retentive-corpus-{name}")  # a later run goes on from this one
    corpus.mkdir(exist_ok=True)
    for number, sample in enumerate(samples):
        (corpus / f"sample-{number}").write_bytes(sample)
    flags = [f"-max_total_time={seconds}", f"-seed={seed}", "-max_len=12000", "-timeout=60", "-print_final_stats=1"]
    atheris.Setup([sys.argv[0], str(corpus), *flags], TARGETS[name].check, custom_mutator=mutate)
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=[*_TARGETS, "patterns"])
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.target == "patterns":
        from benchmarks import patterns

        patterns.report()
    else:
        _fuzz(options.target, options.seconds, options.seed)


if __name__ == "__main__":
    main()
