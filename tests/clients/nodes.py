"""Real nodes that can be killed, on a file or on a real PostgreSQL that speaks only TLS."""

import datetime
import http.client
import itertools
import json
import re
import subprocess
import uuid

import pytest
from conftest import PROGRAM
from postgres_servers import Postgres

DAY = datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(10)
NAMES = itertools.count()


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
    server.remove()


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
