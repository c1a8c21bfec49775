"""Real PostgreSQL servers, standbys and PgBouncers, on loopback."""

import contextlib
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import trustme
from conftest import eventually, free_port

# Neither program will run as root.
USER = "postgres" if os.geteuid() == 0 else None
DATABASES = itertools.count()
ONLY_TLS = "hostssl all all 127.0.0.1/32 trust\nhostssl replication all 127.0.0.1/32 trust\n"


def give_to_server(path):
    if USER:
        shutil.chown(path, USER)


class Postgres:
    """A new server that speaks only TLS, or a standby of the server `primary`."""

    def __init__(self, primary=None):
        found = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")) or [shutil.which("pg_ctl")]
        assert found[-1], "These tests need PostgreSQL"
        self.bin, self.folder = Path(found[-1]).parent, Path(tempfile.mkdtemp())
        self.port, self.authority = free_port(), primary.authority if primary else trustme.CA()
        self.root = self.folder / "root.pem"
        self.authority.cert_pem.write_to_path(self.root)
        give_to_server(self.folder)
        self.set_certificate(self.authority.issue_cert("localhost").private_key_and_cert_chain_pem)
        if primary:
            self.run("pg_basebackup", *primary.login(), "-D", "data", "-R", "-N", "-c", "fast")
        else:
            self.run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "-N")
            (self.folder / "data/pg_hba.conf").write_text(ONLY_TLS)
        self.configure(
            port=self.port,
            listen_addresses="127.0.0.1",
            unix_socket_directories=self.folder,
            # The tests end processes and not the machine, so what is written is never lost.
            fsync="off",
            wal_retrieve_retry_interval="100ms",
            ssl="on",
            ssl_cert_file=self.folder / "server.pem",
            ssl_key_file=self.folder / "server.pem",
            ssl_ca_file=self.root,
        )
        self.control("start")

    def run(self, program, *arguments):
        command = [self.bin / program, *arguments]
        return subprocess.check_output(command, cwd=self.folder, env={}, user=USER, text=True)

    def login(self):
        return ["-h", "127.0.0.1", "-p", str(self.port), "-U", "postgres"]

    def sql(self, statement):
        return self.run("psql", *self.login(), "-Atc", statement).strip()

    def control(self, act):
        self.run("pg_ctl", "-D", "data", "-l", "log", "-m", "immediate", "-w", act)

    def configure(self, **settings):
        with (self.folder / "data/postgresql.auto.conf").open("a") as file:
            file.writelines(f"{name}='{value}'\n" for name, value in settings.items())

    def reload(self):
        """Returns once new connections have the settings and certificates that are in the files."""
        before = self.sql("SELECT pg_conf_load_time()")
        self.control("reload")
        eventually(lambda: self.sql("SELECT pg_conf_load_time()") != before)

    def set_certificate(self, key_and_chain):
        path = self.folder / "server.pem"
        key_and_chain.write_to_path(path)
        path.chmod(0o600)
        give_to_server(path)

    def new_database(self):
        name = f"book{next(DATABASES)}"
        self.run("createdb", *self.login(), name)
        return {
            "MAITRE_DATABASE": f"postgres://postgres@localhost:{self.port}/{name}?sslmode=require",
            "SSL_CERT_FILE": str(self.root),
        }

    def signal(self, number):
        """Signals every process of the server. Each leads a process group of its own."""
        parent = int((self.folder / "data/postmaster.pid").read_text().split()[0])
        os.kill(parent, signal.SIGSTOP)
        children = subprocess.check_output(["ps", "-o", "pid=", "--ppid", str(parent)]).split()
        for process in [*children, parent]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(int(process), number)

    def kill(self):
        self.signal(signal.SIGKILL)
        eventually(lambda: not is_listening(self.port))
        for lock in ["data/postmaster.pid", f".s.PGSQL.{self.port}.lock"]:
            (self.folder / lock).unlink()

    def remove(self):
        if (self.folder / "data/postmaster.pid").exists():
            self.signal(signal.SIGCONT)
            self.control("stop")
        shutil.rmtree(self.folder)


class PgBouncer:
    """Transaction mode, with two connections to the server and otherwise the defaults."""

    def __init__(self, server):
        program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
        assert program, "These tests need PgBouncer"
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp())
        give_to_server(self.folder)
        (self.folder / "users").write_text('"postgres" ""\n')
        self.configure(server)
        self.process = subprocess.Popen([program, "-q", "settings"], cwd=self.folder, user=USER)
        eventually(lambda: is_listening(self.port))

    def configure(self, server, more=""):
        (self.folder / "settings").write_text(f"""
[databases]
* = host=127.0.0.1 port={server.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {self.port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
default_pool_size = 2
server_tls_sslmode = require
client_tls_sslmode = allow
client_tls_cert_file = {server.folder}/server.pem
client_tls_key_file = {server.folder}/server.pem
{more}
""")

    def remove(self):
        self.process.kill()
        self.process.wait()
        shutil.rmtree(self.folder)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
