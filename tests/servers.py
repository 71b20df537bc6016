"""Real servers on loopback, from the programs that `.ci/servers` installs.

`.ci/servers` starts one of each for the whole suite. A test that stops a server starts its own.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest


def setting(name):
    """A variable that `.ci/servers` sets. Without it a test is skipped, except in CI."""
    variable = f"RETENTIVE_TEST_{name}"
    if not os.environ.get(variable):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f'{variable} is not set. Run: eval "$(.ci/servers)"')
    return os.environ[variable]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """Keeps its port and its data from one `start` to the next. As a context, it runs and is then removed."""

    stop_signal = signal.SIGTERM
    refuses_root = False

    def __init__(self):
        self.port, self.folder, self.process = free_port(), Path(tempfile.mkdtemp(prefix="retentive-")), None
        self.user = "nobody" if self.refuses_root and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        self.process = self.spawn(self.command())
        for _ in range(1200):
            if self.process.poll() is not None:
                break
            with suppress(OSError):
                if self.answers():
                    return self
            time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"{type(self).__name__} did not start:\n{(self.folder / 'log').read_text()[-2000:]}")

    def stop(self, how=None):
        self.process.send_signal(how or self.stop_signal)
        self.process.wait()

    def answers(self):
        with socket.create_connection(("127.0.0.1", self.port), timeout=1):
            return True

    def spawn(self, command):
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                list(map(str, command)),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                user=self.user,
                env=os.environ | {"ANONYMIZED_TELEMETRY": "False"},
                start_new_session=True,
            )

    def program(self, name):
        return Path(setting("PROGRAMS"), name)


class Postgres(Server):
    stop_signal = signal.SIGINT  # SIGTERM would wait for clients to leave
    refuses_root = True

    def __init__(self, *settings):
        super().__init__()
        self.settings, self.password = settings, secrets.token_hex(8)
        self.url = f"postgresql://retentive:{self.password}@127.0.0.1:{self.port}/postgres"
        (self.folder / "password").write_text(self.password)
        options = "-D data -U retentive --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync".split()
        # Like most servers, it sorts text by a language's rules and not by code point.
        self.spawn([self.program("initdb"), *options, "--locale-provider=icu", "--icu-locale=en"]).wait()

    def command(self):
        settings = ["listen_addresses=127.0.0.1", f"port={self.port}", "unix_socket_directories=", *self.settings]
        return [self.program("postgres"), "-D", "data", *(f"--{one}" for one in settings)]

    def answers(self):
        return not self.spawn([self.program("pg_isready"), "-h127.0.0.1", f"-p{self.port}", "-Uretentive"]).wait()


class PgBouncer(Server):
    """A pooler in transaction mode, which hands each transaction to whichever connection is free."""

    refuses_root = True

    def __init__(self, behind):
        super().__init__()
        target = urlsplit(behind)
        self.url = behind.replace(f":{target.port}/", f":{self.port}/")
        (self.folder / "users").write_text(f'"{target.username}" "{target.password}"\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={target.hostname} port={target.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {self.port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n"
            "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
        )

    def command(self):
        return [setting("PGBOUNCER"), "pgbouncer.ini"]


class Redis(Server):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return [self.program("redis-server"), "--bind", "127.0.0.1", "--port", self.port, "--appendonly", "yes"]


class Chroma(Server):
    @property
    def url(self):
        return f"chroma://127.0.0.1:{self.port}"

    def command(self):
        """The `chroma` script would first spend seconds importing the client."""
        program = "import sys, chromadb_rust_bindings as server; server.cli(sys.argv)"
        return [sys.executable, "-c", program, "run", "--path", "data", "--host", "127.0.0.1", "--port", self.port]


if __name__ == "__main__":
    started = {"POSTGRES": Postgres("fsync=off", "max_connections=300"), "REDIS": Redis(), "CHROMA": Chroma()}
    for name, server in started.items():
        print(f"export RETENTIVE_TEST_{name}_URL={server.start().url}")
    pids, folders = zip(*((str(one.process.pid), str(one.folder)) for one in started.values()), strict=True)
    print(f"retentive_pids='{' '.join(pids)}' retentive_folders='{' '.join(folders)}'")
