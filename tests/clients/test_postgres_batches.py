"""Bookings that wait together on PostgreSQL share a transaction, and hold up no other venue."""

import contextlib
import select
import socket
import socketserver
import subprocess
import threading

from nodes import answer, on, order


class CountingProxy(socketserver.ThreadingTCPServer):
    """Counts a round trip each time that a client speaks after the server has."""

    daemon_threads = True

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            client, last = self.request, None
            with socket.create_connection(("127.0.0.1", self.server.target)) as server:
                while True:
                    speaker = select.select([client, server], [], [])[0][0]
                    if not (data := speaker.recv(1 << 20)):
                        return
                    if speaker is client and last is not client:
                        self.server.round_trips += 1
                    last = speaker
                    (server if speaker is client else client).sendall(data)

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.target, self.round_trips = target, 0
        threading.Thread(target=self.serve_forever, daemon=True).start()


@contextlib.contextmanager
def venue_locked(postgres, database):
    command = [postgres.bin / "psql", *postgres.login(), "-Atq", database]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as session:
        session.stdin.write(b"BEGIN; SELECT rid FROM books WHERE rid = 7 FOR UPDATE;\n")
        session.stdin.flush()
        assert session.stdout.readline() == b"7\n"
        yield


@on("postgres")
def test_a_locked_venue_holds_up_no_other_and_its_bookings_share_round_trips(site, postgres):
    site.open_restaurant(rid=8, key="other").open_restaurant()
    url, proxy = site.settings["MAITRE_DATABASE"], CountingProxy(postgres.port)
    database = url.split("/")[-1].split("?")[0]
    site.settings["MAITRE_DATABASE"] = url.replace(
        f":{postgres.port}/", f":{proxy.server_address[1]}/"
    )
    node = site.serve()
    # With no mail to send, nearly all that the node says to the database is for the bookings.
    orders = [order(days_on=n % 20) | {"notify": False} for n in range(102)]
    assert node.book(orders.pop())[0] == 200

    before = proxy.round_trips
    with venue_locked(postgres, database):
        waiting = [node.send("book_reservation", each) for each in orders[1:]]
        assert node.book(orders[0] | {"venue": 8})[0] == 200
    assert [answer(each)[0] for each in waiting] == [200] * 100

    assert proxy.round_trips - before <= 3 * 100
    count = "SELECT count(DISTINCT xmin::text) FROM reservations"
    assert int(postgres.run("psql", *postgres.login(), "-Atc", count, database)) < 30
