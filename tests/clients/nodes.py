"""Real nodes that can be killed, on a file or on a real PostgreSQL that speaks only TLS."""

import datetime
import http.client
import itertools
import json
import os
import re
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest
import trustme
from conftest import PROGRAM, free_port

DAY = datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(10)
NAMES = itertools.count()


class Postgres:
    def __init__(self):
        found = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")) or [shutil.which("pg_ctl")]
        assert found[-1], "These tests need PostgreSQL"
        self.bin, self.folder = Path(found[-1]).parent, Path(tempfile.mkdtemp())
        self.port, self.user = free_port(), "postgres" if os.geteuid() == 0 else None
        authority, key = trustme.CA(), self.folder / "server.pem"
        authority.cert_pem.write_to_path(self.folder / "root.pem")
        authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(key)
        key.chmod(0o600)
        for path in [self.folder, key] if self.user else []:
            shutil.chown(path, self.user)
        self.run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
        (self.folder / "data/pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 trust\n")
        (self.folder / "data/postgresql.auto.conf").write_text(
            f"port={self.port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n"
            f"ssl=on\nssl_cert_file='{key}'\nssl_key_file='{key}'\n"
        )
        self.control("start")

    def run(self, program, *arguments):
        command = [self.bin / program, *arguments]
        subprocess.run(
            command, cwd=self.folder, env={}, user=self.user, check=True, stdout=subprocess.DEVNULL
        )

    def control(self, act):
        self.run("pg_ctl", "-D", "data", "-l", "log", "-m", "immediate", "-w", act)

    def new_database(self):
        name = f"book{next(NAMES)}"
        self.run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "postgres", name)
        return {
            "MAITRE_DATABASE": f"postgres://postgres@localhost:{self.port}/{name}?sslmode=require",
            "SSL_CERT_FILE": str(self.folder / "root.pem"),
        }


class Site:
    """A database, and the nodes that have been started on it."""

    def __init__(self, folder, settings):
        self.folder, self.settings, self.nodes, self.key = folder, settings, [], None

    def attempt(self, *arguments):
        command = [PROGRAM, *arguments]
        return subprocess.run(
            command, env=self.settings, cwd=self.folder, capture_output=True, text=True, check=False
        )

    def run(self, *arguments):
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def open_restaurant(self, tables=20, **rules):
        venue = {
            "rid": 7,
            "key": "corner",
            "name": "The Corner",
            "timezone": "America/New_York",
            "booking": {"window_days": 365},
            "tables": [{"id": f"T{n}", "max": 4} for n in range(tables)],
            "shifts": [{"first_seating": "17:00", "last_seating": "22:00"}],
        }
        (self.folder / "venue.json").write_text(json.dumps(venue | rules))
        self.run("venue", "apply", "venue.json")
        self.key = self.run("key", "create", "--scope", "admin")
        return self

    def serve(self, *options):
        return Node(self, options).wait()


class Node:
    def __init__(self, site, options=()):
        command = [PROGRAM, "serve", "--listen", "127.0.0.1:0", "--rate-limit", "off", *options]
        # Python ignores SIGXFSZ, so the node gets an error at a file size limit, as on a full disk.
        self.process = subprocess.Popen(
            command, env=site.settings, stderr=subprocess.PIPE, text=True, restore_signals=False
        )
        self.site = site
        site.nodes.append(self)

    def wait(self):
        greeting = self.process.stderr.readline()
        assert "listening" in greeting, greeting
        self.address = re.search(r"http://([\d.:]+)", greeting).group(1)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def send(self, action, params, key=None):
        connection = http.client.HTTPConnection(self.address, timeout=60)
        headers = {"Authorization": f"Bearer {key or self.site.key}"}
        connection.request("POST", f"/api/actions/{action}", json.dumps(params), headers)
        return connection

    def call(self, action, **params):
        return answer(self.send(action, params))

    def book(self, order):
        return self.call("book_reservation", **order)

    def booked(self):
        """Each last name in the book, with its number."""
        found, cursor = [], {}
        while True:
            _, page = self.call("list_venue_reservations", venue=7, limit=1000, **cursor)
            found += [(r["last_name"], r["confirmation_number"]) for r in page["reservations"]]
            if not page["next_cursor"]:
                return sorted(found)
            cursor = {"cursor": page["next_cursor"]}


def answer(connection):
    try:
        reply = connection.getresponse()
        return reply.status, json.loads(reply.read())
    finally:
        connection.close()


def order(days_on=0, time="19:00"):
    name = f"N{next(NAMES)}"
    return {
        "venue": 7,
        "date_time": f"{DAY + datetime.timedelta(days_on)}T{time}",
        "party_size": 2,
        "first_name": "Ada",
        "last_name": name,
        "email": f"{name}@example.com",
        "idempotency_key": str(uuid.uuid4()),
    }


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.control("stop")
    shutil.rmtree(server.folder)


@pytest.fixture
def site(request, tmp_path):
    """On a file, unless a test asks for PostgreSQL with `on`."""
    is_shared = getattr(request, "param", "file") == "postgres"
    file = {"MAITRE_DATABASE": str(tmp_path / "maitre.db")}
    made = Site(tmp_path, request.getfixturevalue("postgres").new_database() if is_shared else file)
    yield made
    for node in made.nodes:
        node.kill()


def on(*databases):
    return pytest.mark.parametrize("site", databases, indirect=True)
