"""Trains one of the local curator's adapters on a CPU: python -m training.adapters extract|judge"""

import argparse
import random
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from retentive.models.cache import fetch
from retentive.models.encoder import ADAPTERS
from retentive.models.local_curator import as_sentence
from retentive.models.tagger import BASE_MODEL, RELATIONS, TOKEN_COLUMNS, TOKEN_LABELS
from training import examples
from training.examples import Marked, Pair
from training.network import Adapted

Item = tuple[Tensor, Tensor]  # token ids, and a row of targets for each token
IGNORED = -100
EPOCHS, BATCH, LEARNING_RATE = 4, 16, 1.5e-3
LOSS_WEIGHTS = {
    "place": 1.0,
    "kind": 0.3,
    "importance": 0.15,
    "category": 0.6,
    "certainty": 0.2,
    "context": 0.3,
}


@cache
def tokenizer() -> Tokenizer:
    loaded = Tokenizer.from_file(str(fetch(BASE_MODEL) / "tokenizer.json"))
    loaded.no_padding()
    loaded.enable_truncation(192)
    return loaded


def message_items(*, validation: bool) -> list[Item]:
    found = examples.messages(validation=validation)
    if not validation:
        prompts = [example.previous for example in found if example.previous]
        chatty = [e for e in found if e.topic != "requests" and not e.previous and e.text[-1] in ".?!"]
        found = [vary_message(example, prompts, chatty) for example in found]
    return [message_item(example) for example in found]


def vary_message(example: Marked, prompts: list[str], chatty: list[Marked]) -> Marked:
    """Real messages are longer than the examples, follow some other turn, and are carelessly typed."""
    if example.topic != "requests" and example.text[-1] in ".?!" and random.random() < 0.15:
        more, shift = random.choice(chatty), len(example.text) + 1
        moved = tuple(replace(mark, start=mark.start + shift, end=mark.end + shift) for mark in more.marks)
        example = replace(example, text=f"{example.text} {more.text}", marks=example.marks + moved)
    if not example.previous and len(example.text) > 50 and random.random() < 0.15:
        example = replace(example, previous=random.choice(prompts))
    return replace(example, text=restyle(example.text)) if example.text.isascii() else example


def restyle(text: str) -> str:
    """Change the case and the final stop, which say nothing about the label. Offsets stay valid."""
    roll = random.random()
    if roll < 0.12:
        return text.lower()
    if roll < 0.24:
        return text.rstrip(".")
    if roll < 0.4:
        return text[0].upper() + text[1:] + ("." if text[-1].isalnum() else "")
    return text


def message_item(example: Marked) -> Item:
    tokens = tokenizer().encode(example.previous, example.text)
    rows, last = [], None
    outside = ("place",) if example.marks else ("place", "category")  # chatter is not sensitive either
    for segment, (_, end) in zip(tokens.sequence_ids, tokens.offsets, strict=True):
        mark = next((mark for mark in example.marks if mark.start < end <= mark.end), None) if segment == 1 else None
        if mark is None:
            rows.append([0 if segment == 1 and group in outside else IGNORED for group in TOKEN_LABELS])
        else:
            labels = mark.labels | {"place": "inside" if mark is last else "first"}
            rows.append([choices.index(labels.get(group, choices[0])) for group, choices in TOKEN_LABELS.items()])
        last = mark
    return torch.tensor(tokens.ids), torch.tensor(rows)


def message_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """Each message counts alike, whatever its length."""
    total = torch.zeros(())
    for column, (group, columns) in enumerate(TOKEN_COLUMNS.items()):
        wanted = targets[..., column]
        losses = cross_entropy(logits[..., columns].mT, wanted, reduction="none", label_smoothing=0.01)
        total = total + LOSS_WEIGHTS[group] * (losses.sum(1) / (wanted != IGNORED).sum(1).clamp(min=1)).mean()
    return total


def pair_items(*, validation: bool) -> list[Item]:
    found = examples.pairs(validation=validation)
    if not validation:
        personal, work = ([pair for pair in found if pair.topic == topic] for topic in ("personal", "work"))
        strangers = [
            Pair("coexists", *random.sample([random.choice(personal).later, random.choice(work).later], 2), "")
            for _ in range(len(found) // 30)
        ]
        found = [vary_pair(pair) for pair in found + strangers]
    return [pair_item(pair) for pair in found]


def vary_pair(pair: Pair) -> Pair:
    first, second = restyle(pair.earlier), restyle(pair.later)
    swapped = random.random() < {"duplicate": 0.5, "coexists": 0.2}.get(pair.relation, 0)
    return replace(pair, earlier=second if swapped else first, later=first if swapped else second)


def pair_item(pair: Pair) -> Item:
    ids = tokenizer().encode(as_sentence(pair.earlier), as_sentence(pair.later)).ids
    return torch.tensor(ids), torch.tensor([[RELATIONS.index(pair.relation)]])


def pair_loss(logits: Tensor, targets: Tensor) -> Tensor:
    return cross_entropy(logits[:, 0], targets[:, 0, 0], label_smoothing=0.02)


def batches(items: list[Item]) -> list[Item]:
    """Batches of roughly equal lengths, in random order."""
    items = sorted(items, key=lambda item: len(item[0]) * random.uniform(0.9, 1.1))
    groups = [items[start : start + BATCH] for start in range(0, len(items), BATCH)]
    random.shuffle(groups)
    return [
        (
            pad_sequence([ids for ids, _ in group], True),
            pad_sequence([rows for _, rows in group], True, IGNORED),
        )
        for group in groups
    ]


def train(
    model: Adapted,
    items: Callable[..., list[Item]],
    loss: Callable[..., Tensor],
    epochs: int = EPOCHS,
    peak: float = LEARNING_RATE,
) -> None:
    schedule = [batches(items(validation=False)) for _ in range(epochs)]
    held_out, steps = batches(items(validation=True)), sum(map(len, schedule))
    optimizer = torch.optim.AdamW(model.parameters(), peak, weight_decay=0.02, fused=True)
    rate = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 80, 1 - step / steps))
    for number, epoch in enumerate(schedule, 1):
        started = time.monotonic()
        model.train()
        for ids, targets in epoch:
            loss(model(ids), targets).backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            rate.step()
        model.eval()
        with torch.no_grad():
            mean = sum(float(loss(model(ids), targets)) for ids, targets in held_out) / len(held_out)
        print(f"epoch {number}: validation loss {mean:.3f}, {time.monotonic() - started:.0f} s", flush=True)


def main() -> None:
    tasks = {
        "extract": (sum(map(len, TOKEN_LABELS.values())), message_items, message_loss),
        "judge": (len(RELATIONS), pair_items, pair_loss),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    arguments = parser.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)  # so that sums are taken in one order on any machine
    outputs, items, loss = tasks[arguments.task]
    model = Adapted(outputs)
    train(model, items, loss)
    model.save(ADAPTERS / f"{arguments.task}.safetensors")


if __name__ == "__main__":
    main()
