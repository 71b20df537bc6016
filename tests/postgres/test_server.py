"""What only a database server can get wrong. The behavioural suite covers the rest."""

import secrets
import shutil
import signal
import subprocess
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest

from retentive import InputError, Labels, MissingExtraError, Policy, Retentive, StoreError, checks
from retentive.storage import jobs, scopes
from tests import servers
from tests.support import PLAIN, scripted, texts

PASSWORD = "made-up-pass-51"


def run(url, statement):
    with psycopg.connect(url.partition("?")[0], autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def schema_of(url):
    return url.rpartition("=")[2]


def refusal(url, kind=StoreError):
    """All that a log would show of the error."""
    with pytest.raises(kind) as caught:
        Retentive(url)
    return "".join(traceback.format_exception(caught.value))


@contextmanager
def other_database(url, options=""):
    name = f"test_{secrets.token_hex(4)}"
    run(url, f"CREATE DATABASE {name} TEMPLATE template0 {options}")
    try:
        yield url.replace("/postgres?", f"/{name}?")
    finally:
        run(url, f"DROP DATABASE {name} WITH (FORCE)")


def test_a_wrong_password_is_named_and_hidden(url):
    shown = refusal(url.replace(urlsplit(url).password, PASSWORD))
    assert "Check the user and the password" in shown
    assert PASSWORD not in shown


def test_an_unreachable_server_is_named():
    shown = refusal(f"postgresql://ada:{PASSWORD}@127.0.0.1:{servers.free_port()}/memory")
    assert "running and reachable" in shown
    assert PASSWORD not in shown


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://ada:{}%zz@127.0.0.1:1/db",
        "postgresql://ada:a@{}@127.0.0.1:1/db",
        "postgresql://ada:{}/x@127.0.0.1:1/db",
        "postgresql://ada:1/{}@127.0.0.1:1/db",
        "postgresql://ada:{}@127.0.0.1:1/db?colour=red",
        "postgresql://ada:{}@127.0.0.1:1/db?schema=a;b",
        "postgresql://ada:{}@127.0.0.1:1/db?pool_size=0",
    ],
)
def test_a_malformed_url_is_refused_without_being_quoted(form):
    assert PASSWORD not in refusal(form.format(PASSWORD), InputError)


def test_a_missing_database_is_named(url):
    assert "Create that database" in refusal(url.replace("/postgres?", "/absent?"))


def test_a_missing_extra_is_named(url, monkeypatch):
    monkeypatch.setattr(checks, "find_spec", lambda _: None)
    assert "retentive[postgres]" in refusal(url, MissingExtraError)


def test_an_ordinary_user_is_told_to_ask_for_the_extension_and_then_needs_only_a_schema(url):
    role = f"test_{secrets.token_hex(4)}"
    run(url, f"CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}'")
    with other_database(url) as owner:
        limited = owner.replace(f"{urlsplit(url).username}:{urlsplit(url).password}", f"{role}:{PASSWORD}")
        assert "permission denied" in refusal(limited)
        run(owner, f"CREATE SCHEMA {schema_of(url)} AUTHORIZATION {role}")
        assert "CREATE EXTENSION vector" in refusal(limited)
        run(owner, f"CREATE SCHEMA tools; CREATE EXTENSION vector SCHEMA tools; GRANT USAGE ON SCHEMA tools TO {role}")
        with Retentive(f"{limited}&hnsw_from=1", **scripted()) as db:
            db.scope(user="ada").observe("The kiln is cold")
            assert texts(db.scope(user="ada").recall("kiln")) == ["The kiln is cold"]
            assert db.status().index_jobs == 0
    run(url, f"DROP ROLE {role}")


def test_a_database_that_cannot_hold_every_script_is_refused(url):
    with other_database(url, "ENCODING 'LATIN1' LOCALE_PROVIDER libc") as latin:
        assert "UTF-8" in refusal(latin)


def test_another_programs_schema_is_left_alone(url):
    run(url, f"CREATE SCHEMA {schema_of(url)} CREATE TABLE messages (id int)")
    assert "another program" in refusal(url)
    assert run(url, f"SELECT tablename FROM pg_tables WHERE schemaname = '{schema_of(url)}'") == [("messages",)]


def test_a_newer_format_is_refused(url, db):
    run(url, f"UPDATE {schema_of(url)}.retentive_format SET version = version + 1")
    assert "Upgrade Retentive" in refusal(url)


def test_every_key_leads_with_the_tenant_or_the_scope(url, db):
    leads = run(
        url,
        f"""SELECT relname, attname FROM pg_index JOIN pg_class c ON c.oid = indrelid
            JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[0]
            WHERE indisprimary AND relnamespace = '{schema_of(url)}'::regnamespace""",
    )
    assert set(scopes.TABLES) < set(dict(leads))
    assert {table for table, lead in leads if lead not in ("tenant", "scope")} == {"settings", "retentive_format"}


def test_the_longest_names_fit_the_indexes(open_store):
    def noise(size):
        return secrets.token_urlsafe(size)[:size].replace("_", "a").replace("-", "b")

    db = open_store(**scripted())
    scope = db.scope(**{label: noise(500) for label in ("tenant", "user", "team", "project", "agent")})
    wide = "".join(chr(0x4E00 + secrets.randbelow(20_000)) for _ in range(866))
    scope.observe({"role": "user", "id": wide[:433], "content": "The kiln is cold"}, thread=wide[433:])
    assert scope.remember("A note", key=wide[:433], source=wide[:833], entities=[wide[:433]], **PLAIN).key
    with pytest.raises(InputError, match="bytes"):
        db.scope(user=wide[:200])


def test_a_writer_holds_up_only_its_own_scope(open_store):
    db = open_store(**scripted())
    ada, ben = db.scope(user="ada"), db.scope(user="ben")
    ada.remember("The kiln is cold", **PLAIN)
    with ThreadPoolExecutor() as pool:
        with ada._backend.in_bulk().write():
            waiting = pool.submit(ada.remember, "The wheel is oiled", **PLAIN)
            ben.forget(ben.remember("The glaze is green", **PLAIN).id)
            assert texts(ada.recall("kiln")) == ["The kiln is cold"]
            assert not waiting.done()
        assert waiting.result().text == "The wheel is oiled"


def test_workers_pass_over_jobs_that_another_is_claiming(open_store, clock):
    db = open_store(**scripted())
    db.scope(user="ada").observe([f"Shelf {number} is full" for number in range(5)], curate="later")
    database = db._backend.engine.database
    with database.write() as one, database.write() as other:
        first, second = (
            jobs.claim(scopes.Transaction(sql, clock(), Policy()).scope(Labels(user="ada")), after=0, limit=3)
            for sql in (one, other)
        )
    assert (len(first), len(second), len({*first, *second})) == (3, 2, 5)


def test_it_works_behind_a_transaction_pooler(url):
    with servers.PgBouncer(url) as pooler, Retentive(f"{pooler.url}&hnsw_from=1", **scripted()) as db:

        def work(worker):
            scope = db.scope(user=f"user{worker}")
            for number in range(6):
                scope.observe(f"Crate n{number} arrived")
                assert scope.recall(f"Crate n{number}")[0].text == f"Crate n{number} arrived"
            return db.erase(user=f"user{worker}").messages

        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(work, range(4))) == [6] * 4
        assert db.check() == []


def test_it_recovers_when_the_server_restarts():
    with servers.Postgres() as server, Retentive(server.url, **scripted()) as db:
        ada = db.scope(user="ada")
        ada.remember("Before the restart", **PLAIN)
        server.stop(signal.SIGQUIT)
        server.start()
        ada.remember("After the restart", **PLAIN)
        server.stop()
        with pytest.raises(StoreError, match="running and reachable"):
            ada.recall("restart")
        server.start()
        assert sorted(texts(ada.recall("restart"))) == ["After the restart", "Before the restart"]


def test_after_a_failover_to_older_data_nothing_is_judged_by_what_was_lost():
    with servers.Postgres() as server, Retentive(server.url, **scripted()) as db:
        ada, data, replica = db.scope(user="ada"), server.folder / "data", server.folder / "replica"
        ada.remember("The kiln is cold", **PLAIN)
        server.stop()
        subprocess.run(["cp", "-a", data, replica], check=True)
        server.start()
        ada.remember("The safe is open", **PLAIN)
        assert len(ada.recall("safe")) == 2
        server.stop()
        shutil.rmtree(data)
        replica.rename(data)
        server.start()
        with Retentive(server.url, **scripted()) as other:
            other.scope(user="ada").remember("The safe is behind the clock", readers="owner", **PLAIN)
        assert texts(ada.recall("safe")) == ["The kiln is cold"]
