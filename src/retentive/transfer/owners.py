"""Which scope each imported record goes to. Two owners' records never end up in one."""

import pickle
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from retentive import checks
from retentive.engine import Engine, Handle
from retentive.errors import InputError
from retentive.records import Labels
from retentive.transfer.readers import ExportEntry, Item, Note

Progress = tuple[Item, float | None]  # an item, and the fraction of the file that is done once it is stored
_DEFAULT_TENANT = Labels().tenant


@dataclass(frozen=True)
class Routing:
    engine: Engine
    into: Handle | None
    fallback: Handle | None

    def require_one(self, item: Item) -> None:
        if not (self.into or self.fallback or _labels(item)):
            raise InputError(f"The file names no owner ({item.position}). Say whose it is, with into= or --user.")

    def of(self, item: Item) -> Handle:
        if self.into:
            return self.into
        labels = {name: checks.name(name, value) for name, value in _labels(item).items()}
        base = self.fallback or Handle(self.engine, Labels())
        return replace(base, labels=Labels(**labels | self._tenant())) if labels else base

    def kept_apart(self, steps: Iterator[Progress]) -> Iterator[Progress]:
        """From the first record whose owner is overridden, the file is read to its end before any is stored."""
        for step in steps:
            if self._overridden(step[0]):
                yield from self._of_one_owner(chain([step], steps))
            else:
                yield step

    def _of_one_owner(self, steps: Iterator[Progress]) -> Iterator[Progress]:
        first, count = None, 0
        with tempfile.TemporaryFile() as held:  # a stream cannot be read twice
            for step in steps:
                if owner := self._overridden(step[0]):
                    first = first or (owner, step[0].position)
                    if owner != first[0]:
                        raise self._mixed(first[1], step[0].position)
                pickle.dump(step, held)
                count += 1
            held.seek(0)
            for _ in range(count):
                yield pickle.load(held)

    def _overridden(self, item: Item) -> dict[str, str]:
        """The labels of the item that the caller's choice would replace."""
        labels = _labels(item)
        if not self.into:
            return {name: labels[name] for name in self._tenant() if name in labels}
        if isinstance(item, Note) and "user" in labels:  # what one user told several agents is still theirs
            return {name: label for name, label in labels.items() if name != "agent"}
        return labels

    def _tenant(self) -> dict[str, str]:
        tenant = self.fallback.labels.tenant if self.fallback else _DEFAULT_TENANT
        return {} if tenant == _DEFAULT_TENANT else {"tenant": tenant}

    def _mixed(self, first: str, second: str) -> InputError:
        what, target = ("owners", "scope") if self.into else ("tenants", "tenant")
        return InputError(
            f"The file names several {what} (see {first} and {second}), and they must not be mixed in one {target}. "
            f"None of their records was imported. Import it without choosing a {target}, and each keeps its own."
        )


def _labels(item: Item) -> dict[str, str]:
    return item.labels if isinstance(item, Note | ExportEntry) else {}
