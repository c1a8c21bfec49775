"""Times a webhook beside another key's hanging receivers, and mail behind a venue's backlog."""

import datetime
import http.server
import queue
import socket
import socketserver
import tempfile
import threading
import time
from typing import Any

from serving import PROGRAM, Client, output, running, venue
from tour import execute

BACKLOG, MAIL_SECONDS = 600, 0.1
arrivals: queue.Queue[str] = queue.Queue()


class Receiver(http.server.BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        arrivals.put("webhook")
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: Any, **__: Any) -> None:
        pass


class Relay(socketserver.StreamRequestHandler):
    def handle(self) -> None:
        self.wfile.write(b"220 Ready\r\n")
        for command in self.rfile:
            if command.startswith(b"DATA"):
                self.wfile.write(b"354 Go\r\n")
                while (line := self.rfile.readline()) not in (b".\r\n", b""):
                    arrivals.put(line.decode())
                time.sleep(MAIL_SECONDS)
            self.wfile.write(b"250 OK\r\n")


def listen(handler: type[socketserver.BaseRequestHandler]) -> int:
    server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), handler)
    server.daemon_threads = True
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.server_address[1]


def time_arrivals(marks: dict[str, str]) -> None:
    began = time.perf_counter()
    while marks:
        line = arrivals.get()
        for mark in [mark for mark in marks if mark in line]:
            print(f"{marks.pop(mark):44} {time.perf_counter() - began:6.2f} s")


def party(rid: int, day: int, name: str) -> dict[str, Any]:
    date = datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(day)
    guest = {"first_name": "A", "last_name": name, "email": f"{name}@example.com"}
    return {"venue": rid, "date_time": f"{date}T19:00", "party_size": 6} | guest


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as hanging:
        database = ["--database", f"{folder}/maitre.db"]
        key = output(PROGRAM, "key", "create", "--scope", "admin", *database).strip()
        mail = ["--smtp-url", f"smtp://127.0.0.1:{listen(Relay)}", "--mail-from", "a@example.com"]
        options = ["--rate-limit", "off", "--allow-private", "127.0.0.1", *mail, *database]
        with running(PROGRAM, "serve", *options) as (address, _):
            client = Client(address, key)
            execute(client, "apply_venues", {"venues": [venue(1), venue(2)]})
            for rid, port in [(1, hanging.getsockname()[1]), (2, listen(Receiver))]:
                own = execute(client, "create_key", {"scope": "host", "venues": [rid]})["key"]
                execute(
                    Client(address, own), "create_webhook", {"url": f"http://127.0.0.1:{port}/"}
                )
            for n in range(BACKLOG):
                last = execute(client, "book_reservation", party(1, 2 + n // 5, f"n{n}"))
            execute(client, "join_waitlist", party(1, 1 + BACKLOG // 5, "waiting"))
            number = last["confirmation_number"]
            execute(client, "cancel_reservation", {"confirmation_number": number})
            execute(client, "book_reservation", party(2, 2, "elsewhere"))
            print(f"Behind {BACKLOG} bookings at one venue:")
            marks = {
                "come free": "its waitlist offer",
                "elsewhere@": "another venue's confirmation",
            }
            time_arrivals(marks | {"webhook": "another key's webhook"})


if __name__ == "__main__":
    main()
