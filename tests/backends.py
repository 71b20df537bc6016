"""The kinds of store that the behavioural suite runs on."""

import secrets
from contextlib import contextmanager

from retentive import Retentive
from tests.servers import setting

NAMES = ["sqlite", "postgres", "remote"]
_REUSED = f"test_{secrets.token_hex(6)}"
_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = %s AND tablename != 'retentive_format'"


@contextmanager
def database(backend, path, *, reuse=False):
    """The URL of an empty store. With `reuse`, its tables may exist already, which saves making them."""
    if backend != "postgres":
        yield str(path)
        return
    import psycopg

    server, schema = setting("POSTGRES_URL"), _REUSED if reuse else f"test_{secrets.token_hex(6)}"
    try:
        yield f"{server}?schema={schema}"
    finally:
        with psycopg.connect(server, autocommit=True) as connection:
            if not reuse:
                connection.execute(f"DROP SCHEMA IF EXISTS {schema} CASCADE")
            elif tables := connection.execute(_TABLES, [schema]).fetchall():
                connection.execute("".join(f"DELETE FROM {schema}.{table};" for (table,) in tables))


@contextmanager
def store(backend, location, **options):
    """A remote store is a client of a server in this process, which is the one that takes the options."""
    with Retentive(location, **options) as local:
        if backend != "remote":
            yield local
            return
        from tests.server.harness import client_of

        with client_of(local) as remote:
            yield remote
