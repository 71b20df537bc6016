"""Lays a conversation out as the token windows that the local curator reads, in training and in use.

A token sees its own turn and earlier ones. So a window can hold many new turns, and each reads as it would have on
its own arrival.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from retentive.text.chunks import FILLER, Span, passages

if TYPE_CHECKING:
    from tokenizers import Tokenizer

LONGEST = 352  # tokens in a window
_PIECE, _LEAD_IN, _OPENING, _NAME = 150, 150, 32, 12
_PIECE_LENGTH = 500  # characters, which are never more tokens than the tokenizer takes
_FIRST, _SEPARATOR = 1, 2  # the base model's [CLS] and [SEP]
_PLAIN_QUOTES = str.maketrans("’‘“”" + FILLER, "''\"\" ")

TOKEN = np.dtype([(name, np.int64) for name in ("id", "turn", "start", "end")])  # `end` is 0 for one that we added
Tokens = NDArray[Any]  # of TOKEN


class Said(Protocol):
    @property
    def role(self) -> str: ...
    @property
    def speaker(self) -> str | None: ...
    @property
    def text(self) -> str: ...


class TokenWindow(NamedTuple):
    tokens: Tokens
    new: int  # the tokens before this one only lead in

    @property
    def visible(self) -> NDArray[np.bool_]:
        """For each token, those that it may attend to."""
        return np.asarray(self.tokens["turn"][:, None] >= self.tokens["turn"])


def windows(tokenizer: "Tokenizer", turns: Sequence[Said], wanted: Sequence[Sequence[Span]]) -> Iterator[TokenWindow]:
    """`wanted` gives, for each turn, the parts to be read. A turn with none is only there to be looked back at."""
    pieces = [
        (piece, bool(parts))
        for number, (turn, parts) in enumerate(zip(turns, wanted, strict=True))
        for part in parts or [_glimpse(turn)]
        for piece in _pieces(tokenizer, number, turn, part)
    ]
    at = 0
    while (at := next((one for one in range(at, len(pieces)) if pieces[one][1]), -1)) >= 0:
        lead_in = _lead_in([piece for piece, _ in pieces[:at]], int(pieces[at][0]["turn"][0]))
        sizes = len(lead_in) + np.cumsum([len(piece) for piece, _ in pieces[at : at + LONGEST]])
        end = max(one for one in range(at, at + int(np.sum(sizes <= LONGEST))) if pieces[one][1]) + 1
        yield TokenWindow(np.concatenate([lead_in, *(piece for piece, _ in pieces[at:end])]), len(lead_in))
        at = end


def _glimpse(turn: Said) -> Span:
    """A tool says what matters first, and a person is answered on what they said last."""
    length = len(turn.text)
    return (0, min(length, _PIECE_LENGTH // 2)) if turn.role == "tool" else (max(0, length - 2 * _PIECE_LENGTH), length)


def _pieces(tokenizer: "Tokenizer", number: int, turn: Said, part: Span) -> Iterator[Tokens]:
    """Runs of whole sentences, each led by who says them."""
    name = tokenizer.encode(f"{turn.role} {turn.speaker or ''}".strip() + ":", add_special_tokens=False).ids[:_NAME]
    text = turn.text[slice(*part)].translate(_PLAIN_QUOTES)
    for start, end in passages(text, _PIECE_LENGTH):
        found, shift = tokenizer.encode(text[start:end], add_special_tokens=False), part[0] + start
        rows = [(id, number, shift + a, shift + b) for id, (a, b) in zip(found.ids, found.offsets, strict=True)]
        for at in range(0, len(rows), _PIECE):
            added = [(id, number, 0, 0) for id in (*name, _SEPARATOR)]
            yield np.array([*added[:-1], *rows[at : at + _PIECE], added[-1]], TOKEN)


def _lead_in(earlier: list[Tokens], turn: int) -> Tokens:
    """What came last. Deep in a long message, also its opening, which is what says "proofread this"."""
    kept: list[Tokens] = []
    room = _LEAD_IN
    while earlier and room > _OPENING:
        piece = earlier.pop()
        kept.insert(0, piece[(piece["end"] == 0) | (np.arange(len(piece)) >= len(piece) - room)])
        room -= len(kept[0])
    opening = [piece[:_OPENING] for piece in earlier if piece["turn"][0] == turn][:1]
    return np.concatenate([np.array([(_FIRST, -1, 0, 0)], TOKEN), *opening, *kept])[: LONGEST - _PIECE - _NAME - 1]
