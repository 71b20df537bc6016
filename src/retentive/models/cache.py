"""Where prepared models live. Each is downloaded and converted once, and then needs no network."""

import hashlib
import json
import os
import re
import shutil
import tempfile
import zlib
from pathlib import Path

from retentive.errors import ModelError, RetentiveError

_LAYOUT = 1  # raise it when the prepared files change, so that older ones are left alone
_REQUIRED = ("config.json", "model.safetensors", "tokenizer.json")
_SETTINGS = (
    "modules.json",
    "1_Pooling/config.json",
    "sentence_bert_config.json",
    "config_sentence_transformers.json",
)
_CHECKSUMS = "seal.txt"
_END = 1 << 16


def prepared(model: str, adapter: Path | None = None) -> Path:
    """The folder with `model` ready to run. It appears whole or not at all."""
    target = _root() / _folder_name(model, adapter)
    if target.is_dir():
        if _is_broken(target):
            raise damaged(model, target)
        return target
    from retentive.models.conversion import convert

    checkpoint = fetch(model)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".preparing-") as scratch:
            draft = Path(scratch, "model")
            (draft / "1_Pooling").mkdir(parents=True)
            convert(checkpoint, draft, adapter)
            for name in _SETTINGS:
                if (checkpoint / name).exists():
                    shutil.copyfile(checkpoint / name, draft / name)
            for copied in draft.rglob("*.json"):  # or every rebuild would copy the same damage
                json.loads(copied.read_bytes())
            _write_checksums(draft)
            draft.rename(target)
    except OSError as error:
        if not target.is_dir():  # otherwise another process got there first
            raise ModelError(
                f"Cannot prepare {model} in {target.parent}: {error}. "
                "Set RETENTIVE_CACHE to a writable folder with free space."
            ) from error
    except RetentiveError:
        raise
    except Exception as error:
        fix = "Fetch it again" if Path(model).is_dir() else f"Delete {checkpoint.parents[1]} to download it again"
        raise ModelError(f"{checkpoint} is damaged or not a BERT model ({error!r:.200}). {fix}.") from error
    return target


def damaged(model: str, folder: Path) -> ModelError:
    return ModelError(f"The prepared copy of {model} is damaged. Delete {folder} to rebuild it.")


def fetch(model: str) -> Path:
    """The folder with the model's own files, downloaded from the hub unless `model` is a folder."""
    folder = Path(model) if Path(model).is_dir() else _download(model)
    if missing := [name for name in _REQUIRED if not (folder / name).exists()]:
        raise ModelError(f"{model} has no {' or '.join(missing)}. Use a model saved with {', '.join(_REQUIRED)}.")
    return folder


def _download(model: str) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(model, allow_patterns=[*_REQUIRED, *_SETTINGS]))
    except Exception as error:  # the hub client lets its HTTP library's errors through
        raise ModelError(
            f"Cannot download {model} from huggingface.co ({type(error).__name__}). Check the name, the "
            f"network and the free disk space, or copy {_root()} from a machine that has used this model."
        ) from error


def _root() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("RETENTIVE_CACHE") or user_cache_path("retentive"))


def _folder_name(model: str, adapter: Path | None) -> str:
    identity = hashlib.sha256(f"{_LAYOUT} {model}".encode())
    if (weights := Path(model, "model.safetensors")).exists():
        identity.update(f"{weights.resolve()} {weights.stat().st_mtime_ns}".encode())
    if adapter:
        identity.update(adapter.read_bytes())
    readable = re.sub(r"[^\w.-]", "-", adapter.stem if adapter else Path(model).name)
    return f"{readable}-{identity.hexdigest()[:12]}"


def _write_checksums(folder: Path) -> None:
    """It also syncs the files, so that a power cut cannot leave the folder in place and them empty."""
    (folder / _CHECKSUMS).write_text("\n".join(sorted(_marks(folder))), encoding="utf-8")
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("r+b") as file:
            os.fsync(file.fileno())


def _is_broken(folder: Path) -> bool:
    """Notices a model that was copied in part, cut short or overwritten. Files that someone has added do no harm.

    Only each file's size and two ends are compared: reading it all would slow every start.
    """
    try:
        listed = folder / _CHECKSUMS
        return listed.exists() and not set(listed.read_text(encoding="utf-8").split("\n")) <= _marks(folder)
    except (OSError, UnicodeError):
        return True


def _marks(folder: Path) -> set[str]:
    return {f"{path.relative_to(folder).as_posix()} {_mark(path)}" for path in folder.rglob("*") if path.is_file()}


def _mark(path: Path) -> str:
    size = path.stat().st_size
    with path.open("rb") as file:
        start = file.read(_END)
        file.seek(max(0, size - _END))
        return f"{size} {zlib.crc32(start + file.read()):08x}"
