"""Failovers under load, from a real primary to its standby."""

import random
import signal
import threading
import time

import pytest
from conftest import eventually
from nodes import DAY, Site, order
from postgres_servers import PgBouncer, Postgres

DAYS = 12


class Pair:
    """A primary and its synchronous standby, with a book on them."""

    def __init__(self, folder):
        self.old = Postgres()
        self.new = Postgres(primary=self.old)
        self.set_standby_names("*")
        state = "SELECT sync_state FROM pg_stat_replication"
        eventually(lambda: self.old.sql(state) == "sync")
        self.site = Site(folder, {"SSL_CERT_FILE": str(self.old.root)})
        self.connect_to(self.old, self.new)
        self.site.open_restaurant(tables=6)

    def set_standby_names(self, names):
        self.old.configure(synchronous_standby_names=names)
        self.old.reload()

    def connect_to(self, *servers):
        hosts = ",".join(f"localhost:{server.port}" for server in servers)
        url = f"postgres://postgres@{hosts}/postgres?sslmode=require"
        self.site.settings["MAITRE_DATABASE"] = url


@pytest.fixture
def pair(tmp_path):
    made = Pair(tmp_path)
    yield made
    for node in made.site.nodes:
        node.kill()
    made.old.remove()
    made.new.remove()


class Callers:
    """Eight callers book at random nodes. After a 503, each sends the same order again."""

    def __init__(self, nodes):
        self.nodes, self.answers, self.is_over = nodes, [], False
        self.threads = [threading.Thread(target=self.call, args=[n], daemon=True) for n in range(8)]
        for thread in self.threads:
            thread.start()

    def call(self, seed):
        dice = random.Random(seed)
        while not self.is_over:
            sent = order(dice.randrange(DAYS), f"{dice.randrange(17, 22)}:00")
            while (reply := dice.choice(self.nodes).book(sent))[0] == 503:
                time.sleep(0.05)
            self.answers.append((sent, *reply))

    def wait_for_answers(self):
        count = len(self.answers) + 40
        eventually(lambda: len(self.answers) >= count)

    def check_against(self, site):
        """Stops, and checks that the book has what callers were told, and nothing else."""
        self.is_over = True
        eventually(lambda: not any(thread.is_alive() for thread in self.threads))
        assert {status for _, status, _ in self.answers} <= {200, 409}
        made = [(sent, body) for sent, status, body in self.answers if status == 200]
        told = sorted((body["last_name"], body["confirmation_number"]) for _, body in made)
        fresh = site.serve()
        for node in [*self.nodes, fresh]:
            assert node.booked() == told
            assert node.book(made[0][0]) == (200, made[0][1])
            eventually(lambda node=node: free_times(node) == free_times(fresh))
        assert f"Reservations: {len(told)}." in site.run("check")


def free_times(node):
    def search(date):
        status, found = node.call("search_availability", venue=7, date=date, party_size=2)
        return status == 200 and [slot["date_time"] for slot in found["slots"]]

    return [search(order(n)["date_time"][:10]) for n in range(DAYS)]


def start_load(site):
    callers = Callers([site.serve(), site.serve()])
    for node in callers.nodes:
        assert all(free_times(node))
    callers.wait_for_answers()
    return callers


def test_a_primary_is_killed_and_comes_back_read_only(pair):
    callers = start_load(pair.site)
    pair.old.kill()
    pair.new.control("promote")
    callers.wait_for_answers()
    (pair.old.folder / "data/standby.signal").touch()
    pair.old.control("start")

    # With the new primary down too, no node may fall back on the old book.
    pair.new.control("stop")
    assert callers.nodes[0].call("list_venue_reservations", venue=7)[0] == 503
    assert "host 1: the server is read-only" in pair.site.attempt("check").stderr
    pair.new.control("start")
    callers.wait_for_answers()
    callers.check_against(pair.site)

    pair.connect_to(pair.old)
    pair.site.run("backup", "from-a-standby.db")


def test_a_primary_hangs_and_comes_back_unaware(pair):
    callers = start_load(pair.site)
    pair.old.signal(signal.SIGSTOP)
    pair.new.control("promote")
    callers.wait_for_answers()
    for node in callers.nodes:
        eventually(lambda node=node: False not in free_times(node))
    pair.old.signal(signal.SIGCONT)
    assert pair.old.sql("SHOW transaction_read_only") == "off"
    callers.wait_for_answers()
    callers.check_against(pair.site)


def test_a_primary_is_made_read_only_and_keeps_its_connections(pair):
    callers = start_load(pair.site)
    pair.old.configure(default_transaction_read_only="on")
    pair.old.reload()
    pair.new.control("promote")
    callers.wait_for_answers()
    callers.check_against(pair.site)


def test_a_pooler_is_pointed_at_the_new_primary(pair, request):
    pooler = PgBouncer(pair.old)
    request.addfinalizer(pooler.remove)
    pair.connect_to(pooler)
    callers = start_load(pair.site)
    pair.old.kill()
    pair.new.control("promote")
    pooler.configure(pair.new, "server_login_retry = 0.1")
    pooler.process.send_signal(signal.SIGHUP)
    callers.wait_for_answers()
    callers.check_against(pair.site)


def test_a_standby_that_was_behind_leaves_no_lost_booking_in_a_cache(pair):
    one, other = pair.site.serve(), pair.site.serve()
    pair.new.control("stop")
    pair.set_standby_names("")
    assert [one.book(order())[0] for _ in range(7)] == [200] * 6 + [409]
    assert f"{DAY}T19:00" not in str(free_times(one)[0])
    pair.old.kill()
    pair.new.control("start")
    pair.new.control("promote")

    # The book reaches the version that the first node has in memory, with other bookings in it.
    assert [other.book(order(1))[0] for _ in range(6)] == [200] * 6
    eventually(lambda: f"{DAY}T19:00" in str(free_times(one)[0]))
    assert [one.book(order(days_on))[0] for days_on in [1, 0]] == [409, 200]
    pair.site.run("check")
