"""Chooses the local curator's thresholds on the validation examples: python -m training.thresholds

It runs the int8 graphs that users run, and prints what to put in `local_curator.Thresholds`.
"""

from collections.abc import Callable, Sequence

import numpy as np

from retentive.models.encoder import in_parallel
from retentive.models.local_curator import chances
from retentive.models.tagger import Tagging
from training import examples

GRID = np.arange(0.1, 0.96, 0.05).round(2).tolist()


def choose(
    name: str, says_yes: Callable[[float], Sequence[bool]], truth: Sequence[bool], false_yes: float, most: float = 1
) -> None:
    """The middle of the thresholds that cost about the least.

    `false_yes` is what a wrong yes costs beside a miss, and `most` is the highest rate of them that will do.
    """
    wanted, rates = np.array(truth), {}
    for threshold in GRID:
        said = np.array(says_yes(threshold))
        if said[~wanted].mean() <= most:
            rates[threshold] = said[wanted].mean(), said[~wanted].mean()
    costs = {threshold: 1 - found + false_yes * wrong for threshold, (found, wrong) in rates.items()}
    good = [threshold for threshold, cost in costs.items() if cost <= min(costs.values()) + 0.015]
    best = good[len(good) // 2]
    found, wrong = rates[best]
    print(f"| {name} | {best} | {found:.1%} of {wanted.sum()} | {wrong:.1%} of {(~wanted).sum()} |")


def above(scores: Sequence[float]) -> Callable[[float], list[bool]]:
    return lambda threshold: [score >= threshold for score in scores]


def for_messages() -> None:
    found = examples.messages(validation=True)
    taggings = in_parallel(lambda example: Tagging(example.text, example.previous), found)
    private = [any(mark.labels["kind"] == "private" for mark in example.marks) for example in found]
    choose(
        "keep",
        lambda t: [any(span.best("kind") != "private" for span in tagging.spans(t)) for tagging in taggings],
        [bool(example.marks) and not opts_out for example, opts_out in zip(found, private, strict=True)],
        false_yes=1,
    )
    scores = [max((s.chance("kind", "private") * s.keep for s in one.spans(0.5)), default=0) for one in taggings]
    choose("private", above(scores), private, false_yes=30)
    marks = [(mark, tagging) for example, tagging in zip(found, taggings, strict=True) for mark in example.marks]
    scores = [1 - tagging.over(mark.start, mark.end).chance("category", "none") for mark, tagging in marks]
    choose("sensitive", above(scores), ["category" in mark.labels for mark, _ in marks], false_yes=4)


def for_pairs() -> None:
    found = examples.pairs(validation=True)
    judged = in_parallel(lambda pair: chances(pair.earlier, pair.later), found)
    for name, false_yes, most in (("replaces", 1, 0.03), ("duplicate", 10, 1)):
        truth = [pair.relation == name for pair in found]
        choose(name, above([chance[name] for chance in judged]), truth, false_yes, most)


if __name__ == "__main__":
    print("| Threshold | Value | Found | Wrongly found |")
    for_messages()
    for_pairs()
