"""Finds the package's regular expressions, and times each on inputs that are built to make it backtrack."""

import ast
import gc
import importlib
import math
import pkgutil
import re
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NamedTuple

import retentive
from benchmarks.backtracking import Attack, Model
from benchmarks.fuzz_targets import TARGETS
from benchmarks.harness import row
from retentive.text import dates, entities, secrets

_METHODS = {name: name for name in ("match", "fullmatch", "search")} | dict.fromkeys(
    ("finditer", "findall", "sub", "subn", "split"), "finditer"
)
_CALLERS: dict[str, Callable[[str], object]] = {  # these try patterns at many places, which could multiply their time
    secrets.__name__: secrets.redact,
    dates.__name__: partial(dates.find_periods, said_at=datetime(2025, 1, 1, tzinfo=UTC)),
    entities.__name__: entities.find_entities,
}
_LENGTH = 3000  # characters, well past the longest bounded repeat


class Use(NamedTuple):
    module: str
    pattern: re.Pattern[str]
    method: str  # a pattern that is linear for `match` may be quadratic for `search`

    def __str__(self) -> str:
        return f"{self.module}: {self.method} {' '.join(self.pattern.pattern.split())[:100]}"

    def run(self, text: str) -> None:
        found = getattr(self.pattern, self.method)(text)
        deque(found if self.method == "finditer" else (), maxlen=0)


def uses() -> list[Use]:
    """Those that the source spells out, those that the samples reach, and any other that a module holds."""
    names = [found.name for found in pkgutil.walk_packages(retentive.__path__, "retentive.")]
    modules = [importlib.import_module(name) for name in names if not name.endswith("__main__")]
    found = {use for module in modules for use in _spelled_out(module)} | _reached()
    known = {use.pattern for use in found}
    held = {Use(module.__name__, one, "search") for module in modules for one in _within(vars(module), 4)}
    return sorted(found | {use for use in held if use.pattern not in known}, key=str)


def _spelled_out(module: ModuleType) -> Iterator[Use]:
    for node in ast.walk(ast.parse(Path(module.__file__).read_text(encoding="utf-8"))):
        match node:
            case ast.Call(ast.Attribute(ast.Name("re"), method), [source, *_], keywords) if method in _METHODS:
                flags = node.args[2:] if method not in ("sub", "subn", "split") else []
                arguments = [source, *flags, *(one.value for one in keywords if one.arg == "flags")]
                expression = f"re.compile({', '.join(map(ast.unparse, arguments))})"
            case ast.Call(ast.Name("_is"), [source, _]):
                expression, method = f"_regex({ast.unparse(source)})", "fullmatch"
            case ast.Attribute(ast.Name() | ast.Call(ast.Name("_regex")) as owner, method) if method in _METHODS:
                expression = ast.unparse(owner)
            case _:
                continue
        with suppress(NameError):  # it is built from a local variable
            if isinstance(pattern := eval(expression, vars(module)), re.Pattern):
                yield Use(module.__name__, pattern, _METHODS[method])


def _reached() -> set[Use]:
    found = set()

    def watch(frame: FrameType, event: str, called: Any) -> None:
        if event == "c_call" and isinstance(pattern := getattr(called, "__self__", None), re.Pattern):
            module = frame.f_globals["__name__"]
            if module.startswith("retentive.") and called.__name__ in _METHODS:
                found.add(Use(module, pattern, _METHODS[called.__name__]))

    samples = [(TARGETS[name], TARGETS[name].samples()) for name in ("readers", "dates", "redactor")]
    sys.setprofile(watch)
    try:
        for target, inputs in samples:
            deque(map(target.check, inputs), maxlen=0)
    finally:
        sys.setprofile(None)
    return found


def _within(value: object, depth: int) -> Iterator[re.Pattern[str]]:
    if isinstance(value, re.Pattern) and isinstance(value.pattern, str):
        yield value
    elif depth and isinstance(value, dict | list | tuple):
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _within(inner, depth - 1)


def counted_failure(use: Use) -> Attack | None:
    """An input on which its steps grow faster than the text. No clock is involved."""
    model = Model(use.pattern)
    return next((attack for attack in model.attacks() if model.is_superlinear(use.method, attack)), None)


def timed_failure(run: Callable[[str], object], attacks: list[Attack]) -> Attack | None:
    """Four times the text may take up to eight times the CPU. Quadratic time would take sixteen.

    Short runs are noisy, so a suspect is tried again on longer and longer text.
    """

    def grows(attack: Attack, length: int) -> bool:
        short, long = (_seconds(run, attack.text(size // len(attack.pump))) for size in (length, 4 * length))
        return long >= 8 * short + 0.002

    return next((one for one in attacks if all(grows(one, times * _LENGTH) for times in (1, 4, 16))), None)


def _seconds(run: Callable[[str], object], text: str) -> float:
    signal.signal(signal.SIGPROF, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_PROF, 5)
    start = time.thread_time()  # the process's own clock turns coarse while a timer is set
    try:
        run(text)
        return time.thread_time() - start
    except KeyboardInterrupt:  # exponential time would never end
        return math.inf
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def report() -> None:
    gc.disable()  # its pauses would look like growth
    attacks = {use: Model(use.pattern).attacks() for use in uses()}
    slow = {str(use): timed_failure(use.run, its) for use, its in attacks.items()}
    for module, function in _CALLERS.items():
        its = {attack for use in attacks if use.module == module for attack in attacks[use]}
        slow[f"{module}, as a whole"] = timed_failure(function, sorted(its))
    failures = [f"{name}\n    {attack}" for name, attack in slow.items() if attack]
    row(["Patterns", "Pumped inputs", "Slower than linear"])
    row(["---"] * 3)
    row([len({use.pattern for use in attacks}), sum(map(len, attacks.values())), len(failures)])
    if failures:
        raise SystemExit("\n".join(failures))
