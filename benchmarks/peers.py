"""Retentive beside mem0, LangGraph's store and Chroma: python -m benchmarks.peers DATA

The first run installs them under .cache/peers. After that nothing uses the network.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from benchmarks.contenders import CONTENDERS, LangGraphInMemory
from benchmarks.harness import arguments, row
from benchmarks.peer_jobs import TIMED
from retentive.models.embedders import DefaultEmbedder

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".cache" / "peers"
PACKAGES = {
    "retentive": tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"],
    "mem0": ["mem0ai[nlp]", "fastembed"],
    "mem0-bare": ["mem0ai"],
    "langgraph": ["langgraph", "langgraph-checkpoint-sqlite"],
    "chroma": ["chromadb"],
}
PACKAGES["together"] = [package for packages in PACKAGES.values() for package in packages]
PACKAGES["together"].append("pysqlite3-binary; sys_platform == 'linux'")  # some Pythons' sqlite3 cannot load sqlite-vec
QUIET = {
    "MEM0_TELEMETRY": "False",
    "ANONYMIZED_TELEMETRY": "False",
    "LANGSMITH_TRACING": "false",
    "LANGCHAIN_TRACING_V2": "false",
    "ORT_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "PYTHONWARNINGS": "ignore:Payload indexes",
}
FOREIGN_SETTINGS = ("RETENTIVE_INDEX", "CHROMA_", "OPENAI_", "OPENROUTER_")  # these would point a store elsewhere
UNSYNCED = "/dev/shm" if Path("/dev/shm").is_dir() else None  # where filling a store does not wait for the disk
COLUMNS = {
    "locomo": "Recall@10, LoCoMo",
    "realtalk": "REALTALK",
    "search": "Search, ms",
    "embedding": "of which embedding",
    "write": "Write, ms",
    "start": "Start-up, s",
}
NAMED = ("mem0ai", "qdrant-client", "fastembed", "spacy", "langgraph", "langgraph-checkpoint-sqlite", "chromadb")
NOTES = """
Recall is of single turns. Times are the median (and p95) of {timed} calls on {size:,} messages of one user, and include
embedding with the real model, which is Retentive's default for all. The stored messages' vectors came from a cache.
Start-up runs from a new process to its first answer. An install is the packages alone, in an environment of their
own: Retentive's holds what runs its models and the peers' need not, and mem0's is {bare} MB without its hybrid search.
"""


def installed(name: str) -> Path:
    """The packages' folder in an environment that holds nothing else, not even pip."""
    home, wanted = HOME / name, " ".join(PACKAGES[name])
    python, receipt = home / "bin" / "python", home / "installed"
    if not receipt.exists() or receipt.read_text() != wanted:
        print(f"Installing {name}", file=sys.stderr)
        venv.create(home, clear=True, symlinks=True)
        subprocess.run([sys.executable, "-m", "pip", "--python", python, "install", "-q", *PACKAGES[name]], check=True)
        if "mem0ai[nlp]" in PACKAGES[name]:
            add_spacy_model(python, next(home.glob("lib/*/site-packages")))
        receipt.write_text(wanted)
    return next(home.glob("lib/*/site-packages"))


def add_spacy_model(python: Path, packages: Path) -> None:
    """It is not on PyPI. Its makers publish it on GitHub, and conda-forge builds it."""
    if not shutil.which("micromamba"):
        subprocess.run([python, "-m", "ensurepip"], check=True)
        subprocess.run([python, "-m", "spacy", "download", "en_core_web_sm"], check=True)
        subprocess.run([python, "-m", "pip", "uninstall", "-qy", "pip"], check=True)
        return
    with tempfile.TemporaryDirectory() as folder:
        create = "micromamba create -qy --no-deps --override-channels -c conda-forge spacy-model-en_core_web_sm -p"
        subprocess.run([*create.split(), Path(folder, "model")], check=True)
        for part in Path(folder, "model").glob("en_core_web_sm*"):
            shutil.copytree(part, packages / part.name)


def megabytes(*folders: Path) -> str:
    sizes = (file.stat().st_size for folder in folders for file in folder.rglob("*") if file.is_file())
    return f"{sum(sizes) / 1e6:.0f}"


def among_peers(module: str, *given: object) -> Any:
    """Run a module in the peers' environment, and give what it prints last."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith(FOREIGN_SETTINGS)} | QUIET
    environment |= {"PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "src")]), "MEM0_DIR": str(HOME / "mem0-home")}
    command = [HOME / "together" / "bin" / "python", "-m", f"benchmarks.{module}", *map(str, given)]
    return json.loads(subprocess.check_output(command, env=environment).splitlines()[-1])


def job(what: str, name: str, folder: Path, options: argparse.Namespace) -> dict[str, str]:
    folder.mkdir(exist_ok=True)
    began = time.perf_counter()
    figures = among_peers("peer_jobs", what, name, folder, options.data, options.size, options.chats)
    print(f"{name}: {what} took {time.perf_counter() - began:.0f} s", file=sys.stderr)
    return figures


def start_up(name: str, folder: Path) -> str:
    if CONTENDERS[name] is LangGraphInMemory:
        return "-"
    began = time.time()
    return f"{among_peers('contenders', name, folder) - began:.1f}"


def measure(options: argparse.Namespace) -> dict[str, dict[str, str]]:
    """What is not timed runs two at a time, mem0 first as it takes longest. What is timed runs alone, on the disk."""
    with tempfile.TemporaryDirectory(dir=UNSYNCED) as quick, tempfile.TemporaryDirectory(dir=HOME) as disk:
        with ThreadPoolExecutor(2) as pool:
            untimed = {
                (what, name): pool.submit(job, what, name, Path(quick, f"{what}-{name}"), options)
                for name in sorted(options.only, key=lambda name: name != "mem0")
                for what in ("fill", "score")
            }
        figures = {}
        for name in options.only:
            figures[name] = untimed["fill", name].result() | untimed["score", name].result()
            store = shutil.copytree(Path(quick, f"fill-{name}"), Path(disk, name))
            os.sync()
            figures[name] |= {"start": start_up(name, store)} | job("clock", name, store, options)
    return figures


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--size", type=int, default=10_000, help="messages in the store that is timed")
    parser.add_argument("--chats", type=int, default=10, help="conversations of each data set to score recall on")
    parser.add_argument("--only", nargs="+", choices=CONTENDERS, default=list(CONTENDERS))
    options = parser.parse_args()
    packages = {name: installed(name) for name in PACKAGES}
    sizes = {name: megabytes(folder) for name, folder in packages.items() if name != "together"}
    sizes["retentive"] = megabytes(packages["retentive"], ROOT / "src")
    DefaultEmbedder().embed_query("This downloads the model, which the jobs may not.")
    figures = measure(options)

    row(["", *COLUMNS.values(), "Install, MB"])
    row(["---"] * (len(COLUMNS) + 2))
    for name, found in figures.items():
        row([CONTENDERS[name].title, *(found[column] for column in COLUMNS), sizes[CONTENDERS[name].environment]])
    print(NOTES.format(size=options.size, timed=TIMED, bare=sizes["mem0-bare"]))
    for name in figures:
        print(f"- {CONTENDERS[name].title}: {CONTENDERS[name].configuration}.")
    versions = {package.name: package.version for package in distributions(path=[str(packages["together"])])}
    print("\nVersions:", ", ".join(f"{name} {versions[name]}" for name in NAMED))


if __name__ == "__main__":
    main()
