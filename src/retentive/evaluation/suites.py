"""From the paths that a user gives to scenarios and lives."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from retentive.errors import InputError
from retentive.evaluation import corpora, lives, scenarios, yaml_reader
from retentive.evaluation.lives import Life
from retentive.evaluation.scenarios import Scenario
from retentive.evaluation.yaml_reader import YamlValue

BUILT_IN = Path(__file__).with_name("suite.yaml")
_YAML = (".yaml", ".yml")


def load(paths: Sequence[Path], limit: int | None = None, among: Path | None = None) -> Iterator[Scenario | Life]:
    """Up to `limit` from each path, or with no path the built-in suite. Every file is opened before any is run."""
    chats = lives.read_chats(among) if among else []
    opened = [[_opened(file, chats) for file in _files(path)] for path in dict.fromkeys(paths or [BUILT_IN])]
    return chain.from_iterable(islice(chain.from_iterable(files), limit) for files in opened)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if files := sorted(file for file in path.iterdir() if file.suffix.lower() in _YAML) or corpora.files_in(path):
        return files
    raise InputError(f"{path} holds no .yaml or .json file, and no BEAM chat. Check the path.")


def _opened(file: Path, chats: Sequence[YamlValue]) -> Iterable[Scenario | Life]:
    is_yaml = file.suffix.lower() in _YAML
    if is_yaml and lives.is_life(document := yaml_reader.read(file, str(file))):
        found = lives.read(document, file.stem)
        return [found.among(chats) if chats else found]
    if chats:
        raise InputError(f"--among buries lives, and {file.name} is not one. Give only lives, or leave it out.")
    if is_yaml:
        return scenarios.read(file, built_in=file == BUILT_IN)
    if not any(corpora.read(file)):  # it is read again at its turn, so that only one history is held at a time
        raise InputError(f"{file} holds no conversation. Check the path.")
    return (history.scenario() for history in corpora.read(file) if history.questions)
