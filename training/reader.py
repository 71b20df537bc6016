"""Trains the curator's `extract` adapter on a CPU: python -m training.reader"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from retentive.models.encoder import ADAPTERS
from retentive.models.labels import KEY, POINTER, POINTER_ODDS, QUERY, TOKEN_COLUMNS, TOKEN_LABELS
from retentive.models.windows import TokenWindow, windows
from training import dialogues
from training.descent import batches, choice_loss, tokenizer, train
from training.dialogues import Dialogue, Labels
from training.lives import Quote, lives
from training.network import CuratorNetwork

ADAPTER = ADAPTERS / "extract.safetensors"
LAYERS = range(2, 9)
EPOCHS, TOKENS, LEARNING_RATE = 3, 640, 7e-4
IDLE_SHARE = 0.5  # of the conversations that hold nothing, in an epoch
WEIGHTS = {"place": 1.0, "privacy": 1.0, "kind": 0.4, "attribute": 0.4, "category": 0.9, "standing": 0.4}
USUAL_WEIGHT, POINTER_WEIGHT = 0.25, 1.6


@dataclass
class Example:
    window: TokenWindow
    right: np.ndarray  # for each token, the labels that would be right
    weights: np.ndarray  # for each token and group
    pointers: list[tuple[np.ndarray, np.ndarray]]  # a span's tokens, and those of its context

    def __len__(self) -> int:
        return len(self.right)

    def holding(self, quote: Quote) -> np.ndarray:
        tokens = self.window.tokens
        return (tokens["turn"] == quote.turn) & (tokens["end"] > quote.start) & (tokens["end"] <= quote.end + 1)

    def label(self, tokens: np.ndarray, labels: Labels, weight: float | None = None) -> None:
        tokens = tokens & (np.arange(len(self)) >= self.window.new)
        for group, right in labels.items():
            self.right[tokens, TOKEN_COLUMNS[group]] = [label in right for label in TOKEN_LABELS[group]]
            if weight is not None:
                self.weights[tokens, list(TOKEN_LABELS).index(group)] = weight * WEIGHTS.get(group, USUAL_WEIGHT)


def examples_of(dialogue: Dialogue) -> Iterator[Example]:
    wanted = [[(0, len(turn.text))] if turn.is_labelled and turn.role != "tool" else [] for turn in dialogue.turns]
    for window in windows(tokenizer(), dialogue.turns, wanted):
        size = len(window.tokens)
        example = Example(window, np.ones((size, QUERY.start), bool), np.zeros((size, len(TOKEN_LABELS))), [])
        for number, turn in enumerate(dialogue.turns):
            if wanted[number] and (tokens := example.holding(Quote(number, 0, len(turn.text)))).any():
                weight = (
                    0.3 if turn.role == "user" else 0.2
                ) / tokens.sum() ** 0.5  # a long turn is not worth much more
                example.label(tokens, {"place": {"outside"}, "privacy": {"public"}}, weight)
                example.label(tokens, {} if dialogue.kept or dialogue.private else {"category": {"none"}}, weight / 4)
        for quote in dialogue.doubtful:
            example.label(example.holding(quote), {"place": set(TOKEN_LABELS["place"])})
        for mark in dialogue.private:
            example.label(tokens := example.holding(mark.quote), mark.labels, 1 / max(3, tokens.sum()))
        for mark in sorted(dialogue.kept, key=lambda mark: mark.quote.start - mark.quote.end):
            if (tokens := example.holding(mark.quote))[window.new :].any():
                example.label(tokens, {"place": {"inside"}})
                example.label(np.arange(size) == tokens.argmax(), {"place": {"first"}})
                example.label(tokens, mark.labels, 1 / tokens.sum())
                if mark.context is not None:
                    example.pointers.append((tokens, np.any([tokens & False, *map(example.holding, mark.context)], 0)))
        yield example


def outputs(network: CuratorNetwork, batch: list[Example]) -> Tensor:
    ids = pad_sequence([torch.from_numpy(one.window.tokens["id"].copy()) for one in batch], True)
    visible = torch.eye(ids.shape[1], dtype=torch.bool).repeat(len(batch), 1, 1)
    for row, one in zip(visible, batch, strict=True):
        row[: len(one), : len(one)] = torch.from_numpy(one.window.visible)
    return network(ids, visible)


def loss(network: CuratorNetwork, batch: list[Example]) -> Tensor:
    rows = [row[: len(one)] for row, one in zip(outputs(network, batch), batch, strict=True)]
    logits = torch.cat(rows)
    right, weights = (
        torch.from_numpy(np.concatenate([vars(one)[name] for one in batch])) for name in ("right", "weights")
    )
    errors = torch.stack([choice_loss(logits[:, group], right[:, group]) for group in TOKEN_COLUMNS.values()], 1)
    total = (errors * weights).sum()
    for row, one in zip(rows, batch, strict=True):
        for span, context in one.pointers:
            if (earlier := (one.window.tokens["end"] > 0) & (np.arange(len(one)) < span.argmax())).any():
                scores = row[earlier, KEY] @ row[span, QUERY].mean(0) / POINTER**0.5 + POINTER_ODDS
                wrong = binary_cross_entropy_with_logits(
                    scores, torch.from_numpy(context[earlier]).float(), reduction="sum"
                )
                total = total + POINTER_WEIGHT * wrong / (3 * earlier.sum() ** 0.5)
    return total / 10


def epoch() -> list[Example]:
    lived = [one for life in lives() if not life.is_held_out for one in dialogues.of_life(life)]
    chosen = [dialogues.abridged(one) for one in lived if not one.is_idle or random.random() < IDLE_SHARE]
    chosen += dialogues.tidy(validation=False) + dialogues.written(validation=False)
    return [example for one in chosen for example in examples_of(dialogues.restyled(one))]


def start_at_the_usual(network: CuratorNetwork, examples: list[Example]) -> None:
    """Each label starts as likely as it is common. An adapter that had to learn that would drown every token in it."""
    right, weights = (np.concatenate([vars(one)[name] for one in examples]) for name in ("right", "weights"))
    for number, group in enumerate(TOKEN_COLUMNS.values()):
        usual = weights[:, number] @ (right[:, group] / right[:, group].sum(1, keepdims=True))
        network.classifier.bias.data[group] = torch.from_numpy(np.log(usual / usual.sum() + 1e-4))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--further", action="store_true", help="start from the adapter as it is")
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    options = parser.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    network, epochs = CuratorNetwork(KEY.stop, LAYERS), [epoch() for _ in range(options.epochs)]
    if options.further:
        network.load(ADAPTER)
    else:
        start_at_the_usual(network, epochs[0])
    schedule = [batch for one in epochs for batch in batches(one, TOKENS)]
    train(network, schedule, loss, LEARNING_RATE, "reader", head=3e-3, warm_up=(60 if options.further else 300, 5))
    network.save(ADAPTER)


if __name__ == "__main__":
    main()
