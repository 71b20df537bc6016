"""The kinds of store that the behavioural suite runs on."""

import secrets
from contextlib import contextmanager

from retentive import Retentive
from tests.servers import setting

NAMES = ["sqlite", "postgres", "remote"]


@contextmanager
def database(backend, path):
    """The URL of an empty store."""
    if backend != "postgres":
        yield str(path)
        return
    import psycopg

    server, schema = setting("POSTGRES_URL"), f"test_{secrets.token_hex(6)}"
    try:
        yield f"{server}?schema={schema}"
    finally:
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(f"DROP SCHEMA IF EXISTS {schema} CASCADE")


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
