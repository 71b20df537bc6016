"""Takes a regular expression apart: to write inputs that pump it, and to count the steps that matching them takes."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from re import _compiler, _parser
from re import _constants as op
from typing import Any, NamedTuple

_REPEATS = (op.MAX_REPEAT, op.MIN_REPEAT, op.POSSESSIVE_REPEAT)
_LEAVES = {op.LITERAL, op.NOT_LITERAL, op.IN, op.ANY, op.AT, op.FAILURE}
_ALPHABET = " a1-A\n\\._\"'/=:!,#*<[\t一\ufdd0"
_SLACK = 3  # a bounded repeat is cut to this many optional turns, so that short inputs get past it
_MOST_STEPS = 50_000

_Items = Sequence[tuple[Any, Any]]


class Attack(NamedTuple):
    opening: str
    pump: str

    def text(self, pumps: int) -> str:
        return self.opening + self.pump * pumps + "\0\n\0"  # an ending on which few patterns match


class _Runaway(Exception):
    pass


class Model:
    """Backtracks as `re` does, in Python."""

    def __init__(self, pattern: re.Pattern[str]) -> None:
        self._tree = _parser.parse(pattern.pattern, pattern.flags)
        self._flags = self._tree.state.flags | (re.IGNORECASE if "(?i:" in pattern.pattern else 0)
        self._leaves: dict[object, re.Pattern[str]] = {}
        self._text, self._steps = "", 0
        self._groups: dict[int, str] = {}

    def attacks(self) -> list[Attack]:
        """For each unbounded repeat: many turns of it, and many restarts of all that leads to it."""
        starts = []
        for opening, turn in self._loops(self._tree, ""):
            starts += [(opening, turn), ("", opening + turn)]
        return [Attack(*start) for start in dict.fromkeys(starts) if start[1]]

    def is_superlinear(self, method: str, attack: Attack) -> bool:
        """If time is linear, every further five pumps cost the same."""
        try:
            few, more, most = (self._count(method, attack.text(pumps)) for pumps in (10, 15, 20))
        except _Runaway:
            return True
        return (most - more) - (more - few) > 15

    def _count(self, method: str, text: str) -> int:
        self._text, self._steps, at = text, 0, 0
        while at <= len(text):
            ends = self._ends(self._tree.data, at)
            end = next((end for end in ends if method != "fullmatch" or end == len(text)), None)
            if method in ("match", "fullmatch") or (method == "search" and end is not None):
                break
            at = max(at + 1, end or 0)
        return self._steps

    def _ends(self, items: _Items, at: int) -> Iterator[int]:
        """Every place where the items can end, in the order that they are tried."""
        for done, (code, value) in enumerate(items, 1):
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise _Runaway
            if code not in _LEAVES:
                for end in self._compound(code, value, at):
                    yield from self._ends(items[done:], end)
                return
            if not (match := self._leaf(code, value).match(self._text, at)):
                return
            at = match.end()
        yield at

    def _compound(self, code: Any, value: Any, at: int) -> Iterator[int]:
        if code in (op.ASSERT, op.ASSERT_NOT):
            start = at if value[0] > 0 else at - value[1].getwidth()[0]
            if (start >= 0 and next(self._ends(value[1].data, start), None) is not None) == (code is op.ASSERT):
                yield at
        elif code is op.GROUPREF:
            if self._text.startswith(group := self._groups.get(value, ""), at):
                yield at + len(group)
        elif code in _REPEATS:
            ends = self._turns(code, *value[:2], value[2].data, at)
            yield from islice(ends, 1 if code is op.POSSESSIVE_REPEAT else None)
        else:
            ends = (end for choice in _choices(code, value) for end in self._ends(choice, at))
            for end in islice(ends, 1 if code is op.ATOMIC_GROUP else None):
                if code is op.SUBPATTERN:
                    self._groups[value[0]] = self._text[at:end]
                yield end

    def _turns(self, code: Any, least: int, most: int, body: _Items, at: int, done: int = 0) -> Iterator[int]:
        least = min(least, 2 * _SLACK)
        if code is op.MIN_REPEAT and done >= least:
            yield at
        if most == op.MAXREPEAT or done < min(most, least + _SLACK):
            for end in self._ends(body, at):
                if end > at or done < least:
                    yield from self._turns(code, least, most, body, end, done + 1)
        if code is not op.MIN_REPEAT and done >= least:
            yield at

    def _loops(self, items: _Items, opening: str) -> Iterator[tuple[str, str]]:
        """Text that leads to each unbounded repeat, with text for one turn of it."""
        for code, value in items:
            if code in _REPEATS and value[1] == op.MAXREPEAT:
                yield from ((opening, turn) for turn in self._examples(value[2]))
            inner = [value[-1]] if code in (*_REPEATS, op.ASSERT, op.ASSERT_NOT) else _choices(code, value)
            for choice in inner:
                yield from self._loops(choice, opening)
            opening += self._examples([(code, value)])[0]

    def _examples(self, items: _Items) -> list[str]:
        texts = [""]
        for code, value in items:
            if code in _REPEATS:
                options = [example * value[0] for example in self._examples(value[2])]
            elif code in (op.ASSERT, op.ASSERT_NOT, op.AT, op.GROUPREF):
                options = [""]
            elif choices := _choices(code, value):
                options = [example for choice in choices for example in self._examples(choice)]
            else:
                options = list(filter(self._leaf(code, value).match, _letters(code, value))) or [""]
            texts = [texts[0] + option for option in options] + [text + options[0] for text in texts[1:]]
        return list(dict.fromkeys(texts))[:4]

    def _leaf(self, code: Any, value: Any) -> re.Pattern[str]:
        """An item that cannot backtrack is left to `re` itself."""
        if (key := (code, id(value))) not in self._leaves:
            self._leaves[key] = _compiler.compile(_parser.SubPattern(_parser.State(), [(code, value)]), self._flags)
        return self._leaves[key]


def _choices(code: Any, value: Any) -> list[_Items]:
    if code is op.BRANCH:
        return [choice.data for choice in value[1]]
    if code is op.GROUPREF_EXISTS:
        return [value[1].data, value[2] or []]
    return [value[-1].data] if code is op.SUBPATTERN else [value.data] if code is op.ATOMIC_GROUP else []


def _letters(code: Any, value: Any) -> str:
    """Common characters, and then those that the item itself names."""
    members = value if code is op.IN else [(code, value)]
    named = [one[0] if kind is op.RANGE else one for kind, one in members if kind in (op.LITERAL, op.RANGE)]
    return _ALPHABET + "".join(map(chr, named))
