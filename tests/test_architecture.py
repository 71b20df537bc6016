"""The rules in docs/architecture.md that import contracts cannot state."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import retentive

SOURCE = Path(retentive.__file__).parent
SQL = re.compile(
    r"\bSELECT .*\bFROM\b|\bINSERT INTO\b|\bDELETE FROM\b|\bUPDATE \w+ SET\b|\b(?:WHERE|AND) \w+ (?:=|IN) :", re.S
)


@cache
def nodes():
    """Every node of the source, with its file's name."""
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py")}
    return [(path.relative_to(SOURCE).as_posix(), node) for path, tree in trees.items() for node in ast.walk(tree)]


def files_using(pattern):
    """Those with an attribute, such as `memories.save`, that matches."""
    return {file for file, node in nodes() if isinstance(node, ast.Attribute) and re.search(pattern, ast.unparse(node))}


def folders(files):
    return {file.partition("/")[0] for file in files}


def test_all_sql_is_in_storage():
    texts = [(file, node.value) for file, node in nodes() if isinstance(node, ast.Constant)]
    assert folders(file for file, text in texts if isinstance(text, str) and SQL.search(text)) == {"storage"}
    assert folders(files_using(r"\b(sql|scope|unit)\.(all|tuples|column|many|insert|script)$")) == {"storage"}


def test_only_the_unit_of_work_saves_or_deletes_a_memory():
    assert files_using(r"^memories\.(save|delete|record_use)$") == {"storage/unit_of_work.py"}


def test_only_access_decides_what_a_key_may_do():
    raising = {file for file, node in nodes() if isinstance(node, ast.Raise) and "AccessError(" in ast.unparse(node)}
    assert folders(raising - {"server/middleware.py", "remote/transport.py"}) == {"access"}  # those two lack a key
    showing = {"storage/api_keys.py", "cli/serve.py", "server/page/templating.py", "remote/backend.py"}
    assert folders(files_using(r"\bkey\.(access|roles|is_link|labels|tenant)$") - showing) == {"access"}


def test_only_the_facades_and_the_server_reach_behind_a_facade():
    assert folders(files_using(r"\._backend$")) == {"client.py", "scope.py", "access", "server"}


def test_no_module_hides_an_import_from_the_contracts():
    """These load what the user names: a public name, a command, a provider's SDK or a vector database's adapter."""
    calls = [(file, node) for file, node in nodes() if isinstance(node, ast.Call)]
    dynamic = {file for file, call in calls if ast.unparse(call.func).endswith(("import_module", "__import__"))}
    assert dynamic == {"__init__.py", "cli/app.py", "models/endpoints.py", "index/vector_index.py"}


def test_a_class_name_means_one_thing():
    names = Counter(node.name for _, node in nodes() if isinstance(node, ast.ClassDef) and not node.col_offset)
    assert [name for name, count in names.items() if count > 1] == ["RetentiveMemory"]  # each framework's own
