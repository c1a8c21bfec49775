"""Starts the built program, with the example restaurant and all that it sends to, on loopback."""

import datetime
import email
import email.policy
import http.server
import json
import os
import re
import socket
import subprocess
import threading
import time
from pathlib import Path

import httpx2
import pytest
from aiosmtpd.controller import Controller

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("MAITRE_PROGRAM", str(ROOT / "target" / "debug" / "maitre"))
os.environ["NO_PROXY"] = os.environ["no_proxy"] = "127.0.0.1,localhost"
pytest_plugins = ["browsing", "hosting", "nodes", "processor"]


def eventually(find):
    """Waits for what another process does, and returns it."""
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def plain_text(mail):
    return mail.get_body(("plain",)).get_content()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class MailServer:
    """A real SMTP server, which can be taken down and brought back."""

    def __init__(self):
        self.port, self.received = free_port(), []
        self.start()

    def start(self):
        self.controller = Controller(self, hostname="127.0.0.1", port=self.port)
        self.controller.start()

    def stop(self):
        self.controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.received.append(email.message_from_bytes(envelope.content, policy=email.policy.SMTP))
        return "250 OK"

    def wait_for(self, to, count=1):
        def arrived():
            found = [mail for mail in self.received if mail["To"] == to]
            return len(found) >= count and found

        return eventually(arrived)


class Receiver(http.server.ThreadingHTTPServer):
    """Stands in for a webhook's receiver, Twilio, a model, a geocoder and a client's site."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            self.server.posts.append((self.path, dict(self.headers), body))
            self.send_response(201)
            self.end_headers()
            self.wfile.write(json.dumps(self.server.document).encode())

        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(self.server.document).encode())

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.url, self.posts, self.document = f"http://127.0.0.1:{self.server_port}", [], None
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def wait_for(self, path):
        return eventually(lambda: [post[1:] for post in self.posts if post[0] == path])


class Server:
    program = PROGRAM

    def __init__(self, folder, demo):
        self.database = str(folder / "maitre-demo.db")
        self.mail, self.receiver = MailServer(), Receiver()
        self.settings = {
            "MAITRE_DATABASE": self.database,
            "MAITRE_DEMO": str(demo).lower(),
            "MAITRE_LISTEN": f"127.0.0.1:{free_port()}",
            "MAITRE_RATE_LIMIT": "off",
            "MAITRE_SMTP_URL": f"smtp://127.0.0.1:{self.mail.port}",
            "MAITRE_MAIL_FROM": "bookings@example.com",
            "MAITRE_TWILIO_URL": self.receiver.url,
            "MAITRE_TWILIO_ACCOUNT_SID": "AC1",
            "MAITRE_TWILIO_AUTH_TOKEN": "token",
            "MAITRE_TWILIO_FROM": "+13125550100",
            "MAITRE_ALLOW_PRIVATE": "127.0.0.1",
        }
        self.start()
        self.run("venue", "apply", str(ROOT / "examples" / "venue.yaml"))
        self.key = self.run("key", "create", "--scope", "admin")

    def run(self, *arguments):
        command = [PROGRAM, *arguments, "--database", self.database]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    def start(self):
        command = [PROGRAM, "serve"]
        self.process = subprocess.Popen(command, env=self.settings, stderr=subprocess.PIPE)
        greeting = next(line for line in self.process.stderr if b"http://" in line)
        self.url = re.search(r"http://[\d.:]+", greeting.decode()).group()

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def restart(self):
        self.stop()
        self.start()

    def call(self, action, **params):
        headers = {"Authorization": f"Bearer {self.key}"}
        reply = httpx2.post(f"{self.url}/api/actions/{action}", json=params, headers=headers)
        assert reply.is_success, reply.text
        return reply.json()

    def status(self, component):
        components = httpx2.get(f"{self.url}/status").json()["components"]
        return next(found for found in components if found["name"] == component)

    def book(self, date_time, **more):
        party = {
            "venue": "juniper-room",
            "party_size": 2,
            "first_name": "Ada",
            "last_name": "Byron",
        }
        return self.call("book_reservation", **{**party, "date_time": date_time, **more})

    def codes_for(self, address):
        mails = self.mail.received
        return [
            mail
            for mail in mails
            if (mail["To"], mail["Subject"]) == (address, "Your sign-in code")
        ]

    def sign_in(self, url, address):
        """Does what a diner does in a browser, and returns the last answer."""
        with httpx2.Client(follow_redirects=True) as browser:
            url = browser.get(url).url
            earlier = len(self.codes_for(address))
            browser.post(url, data={"email": address})
            text = plain_text(eventually(lambda: self.codes_for(address)[earlier:])[-1])
            consent = browser.post(url, data={"code": re.search(r"\d{6}", text).group()}).text
            proof = re.search(r'name="proof" value="(\w+)"', consent).group(1)
            return browser.post(url, data={"proof": proof, "decision": "approve"})


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("maitre"), getattr(request.module, "DEMO", False))
    yield running
    running.stop()
    running.mail.stop()


@pytest.fixture
def day():
    """A day soon on which the example restaurant has its usual dinner."""
    soon = datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(days=10)
    in_holidays = soon.month == 12 and soon.day >= 24
    return str(soon + datetime.timedelta(days=10 if in_holidays else 0))


@pytest.fixture
def anyio_backend():
    return "asyncio"
