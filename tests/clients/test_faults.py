"""Crashes, rushes and outages, with real processes. MAITRE_TEST_KILLS=100 makes the long run."""

import collections
import http.client
import json
import os
import random
import resource
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from conftest import MailServer, eventually
from nodes import DAY, Node, answer, on, order

KILLS = int(os.environ.get("MAITRE_TEST_KILLS", "6"))


class Load:
    """Eight callers book until the node stops answering."""

    def __init__(self, node, dice):
        self.node, self.dice, self.answered, self.in_doubt = node, dice, [], []
        self.callers = [threading.Thread(target=self.call) for _ in range(8)]
        for caller in self.callers:
            caller.start()

    def call(self):
        while True:
            sent = order(self.dice.randrange(300), f"{self.dice.randrange(17, 22)}:30")
            try:
                status, body = self.node.book(sent)
            except (OSError, http.client.HTTPException):
                return self.in_doubt.append(sent)
            if status == 503:
                return self.in_doubt.append(sent)
            self.answered.append(body)

    def end_with(self, fault):
        count = self.dice.randrange(10, 60)
        eventually(lambda: len(self.answered) >= count)
        fault()
        for caller in self.callers:
            caller.join()
        return self

    def settled_by(self, node):
        """What callers were told, once those in doubt have sent their orders again."""
        bodies = self.answered + [node.book(sent)[1] for sent in self.in_doubt]
        refusals = {body["error"]["code"] for body in bodies if "error" in body}
        assert refusals <= {"slot_unavailable"}
        return [(b["last_name"], b["confirmation_number"]) for b in bodies if "error" not in b]


@on("file", "postgres")
def test_kill_9_under_load_loses_no_booking_and_makes_none_twice(site):
    node, told, dice = site.open_restaurant().serve(), [], random.Random(7)
    for _ in range(KILLS):
        load = Load(node, dice).end_with(node.kill)
        node = site.serve()
        told += load.settled_by(node)
    assert node.booked() == sorted(told)
    assert f"Reservations: {len(told)}." in site.run("check")


@on("postgres")
def test_two_nodes_race_for_the_last_tables_and_one_replays_the_others_answer(site):
    nodes = [site.open_restaurant(tables=5).serve(), site.serve()]
    orders = [order() for _ in range(60)]
    sent = [nodes[n % 2].send("book_reservation", one) for n, one in enumerate(orders)]
    answers = [answer(connection) for connection in sent]
    assert collections.Counter(status for status, _ in answers) == {200: 5, 409: 55}
    late = order(1)
    first = nodes[0].book(late)
    nodes[0].kill()
    assert nodes[1].book(late) == first
    assert len(nodes[1].booked()) == 6
    site.run("check")


@on("postgres")
def test_a_hold_and_its_mail_are_right_whichever_node_is_called(site):
    mail = MailServer()
    smtp = ["--smtp-url", f"smtp://127.0.0.1:{mail.port}", "--mail-from", "book@example.com"]
    one, other = site.open_restaurant(tables=1).serve(*smtp), site.serve(*smtp)
    slot = {"venue": 7, "date": str(DAY), "party_size": 2}

    def is_offered():
        slots = other.call("search_availability", **slot)[1]["slots"]
        return any("T19:00" in found["date_time"] for found in slots)

    assert is_offered()
    _, hold = one.call("create_hold", venue=7, date_time=f"{DAY}T19:00", party_size=2)
    assert other.book(order())[0] == 409
    eventually(lambda: not is_offered())
    orders = [order() | {"hold_id": hold["hold_id"]}] + [order(n) for n in range(1, 20)]
    assert {[other, one][n % 2].book(sent)[0] for n, sent in enumerate(orders)} == {200}
    eventually(lambda: len(mail.received) >= 20)
    for node in [one, other]:
        node.process.terminate()
        node.process.wait()
    mail.stop()
    assert sorted(m["To"] for m in mail.received) == sorted(sent["email"] for sent in orders)


@on("file", "postgres")
def test_nodes_that_start_together_on_an_empty_database_all_serve(site):
    nodes = [node.wait() for node in [Node(site) for _ in range(4)]]
    site.open_restaurant()
    assert [node.book(order())[0] for node in nodes] == [200] * 4


@on("postgres")
@pytest.mark.parametrize("wrong", [("localhost", "127.0.0.1"), ("root.pem", "server.pem")])
def test_a_certificate_that_cannot_be_verified_is_refused(site, wrong):
    site.open_restaurant()
    site.settings = {name: value.replace(*wrong) for name, value in site.settings.items()}
    assert "certificate" in site.attempt("check").stderr


@on("postgres")
def test_service_returns_by_itself_after_postgres_crashes(site, postgres):
    node = site.open_restaurant().serve()
    load = Load(node, random.Random(1)).end_with(lambda: postgres.control("stop"))
    status, body = node.book(order())
    board = httpx2.get(f"http://{node.address}/status")
    postgres.control("start")
    assert (board.status_code, board.json()["is_up"]) == (503, False)
    assert (status, body["error"]["retryable"]) == (503, True)
    told = load.settled_by(node)
    assert node.booked() == sorted(told)
    site.run("check")


def test_service_returns_by_itself_after_the_disk_was_full(site):
    node = site.open_restaurant().serve()

    def limit_files(size):
        resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    load = Load(node, random.Random(2)).end_with(lambda: limit_files(0))
    assert node.book(order())[0] == 503
    assert node.call("search_availability", venue=7, date=str(DAY), party_size=2)[0] == 200
    board = httpx2.get(f"http://{node.address}/status")
    assert (board.status_code, "disk" in board.json()["components"][0]["problem"]) == (503, True)
    limit_files(resource.RLIM_INFINITY)
    assert httpx2.get(f"http://{node.address}/status").json()["is_up"]
    told = load.settled_by(node)
    node.kill()
    assert site.serve().booked() == sorted(told)
    site.run("check")


@on("file", "postgres")
def test_two_thousand_callers_for_twenty_tables_get_twenty_bookings(site):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    node = site.open_restaurant(tables=20).serve()
    with ThreadPoolExecutor(16) as pool:
        sent = list(pool.map(lambda _: node.send("book_reservation", order()), range(2000)))
    statuses = collections.Counter(answer(connection)[0] for connection in sent)
    assert statuses.pop(200) == len(node.booked()) == 20
    assert set(statuses) <= {409, 429}


def test_sigterm_finishes_a_call_that_is_half_sent(site):
    node, body = site.open_restaurant().serve(), json.dumps(order()).encode()
    host, port = node.address.split(":")
    with socket.create_connection((host, port)) as caller:
        head = f"Host: {host}\r\nExpect: 100-continue\r\nContent-Length: {len(body)}"
        caller.sendall(f"POST /api/actions/book_reservation HTTP/1.1\r\n{head}\r\n\r\n".encode())
        assert b"100 Continue" in caller.recv(100)
        node.process.terminate()
        eventually(lambda: socket.socket().connect_ex((host, int(port))))
        caller.sendall(body)
        assert caller.recv(100).startswith(b"HTTP/1.1 200")
    assert node.process.wait() == 0
    assert len(site.serve().booked()) == 1


def test_logs_and_metrics_name_the_call_and_not_the_guest(site):
    node = site.open_restaurant().serve("--log-level", "debug", "--log-format", "json")
    sent, url = order(), f"http://{node.address}/metrics"
    _, made = node.book(sent)
    host_key = site.run("key", "create", "--scope", "host")
    assert httpx2.get(url).status_code == 401
    assert httpx2.get(url, headers={"Authorization": f"Bearer {host_key}"}).status_code == 403
    metrics = httpx2.get(url, headers={"Authorization": f"Bearer {site.key}"}).text
    assert 'maitre_calls_total{operation="book_reservation",door="api",outcome="ok"} 1' in metrics
    node.process.terminate()
    log = node.process.stderr.read()
    (line,) = [json.loads(line) for line in log.splitlines() if "book_reservation" in line]
    assert (line["outcome"], line["rid"], line["request_id"][:4]) == ("ok", 7, "req_")
    for private in [site.key, made["manage_token"], sent["email"], "Ada"]:
        assert private not in log + metrics


def test_check_names_a_shared_table_and_a_lost_guest(site):
    node = site.open_restaurant().serve()
    assert [node.book(order())[0] for _ in range(2)] == [200, 200]
    with sqlite3.connect(site.settings["MAITRE_DATABASE"]) as database:
        database.execute("""UPDATE reservations SET tables = '["T3"]'""")
        database.execute("DELETE FROM guests WHERE gpid = 1")
    done = site.attempt("check")
    assert done.returncode == 1
    assert "table T3 is shared by reservation 100001 and reservation 100002" in done.stdout
    assert "reservations 100001: its gpid is not in guests" in done.stdout
