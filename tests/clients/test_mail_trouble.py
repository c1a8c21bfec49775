"""Mail and texts when a server refuses, stalls or wants TLS, against a real SMTP server."""

import asyncio
import email
import email.policy
import ssl
import threading

import httpx2
import icalendar
import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from conftest import eventually, free_port
from nodes import answer, on, order
from test_connectors import vendor  # noqa: F401

HOST = "host@example.com"
TEXTS = "POST /2010-04-01/Accounts/AC1/Messages.json"


class Relay:
    """`trouble` maps a command, or a command and a recipient, to a reply or an event to await."""

    def __init__(self):
        self.port, self.trouble, self.received = free_port(), {}, []

    def start(self, **options):
        self.controller = Controller(self, hostname="127.0.0.1", port=self.port, **options)
        self.controller.start()

    async def refusal(self, command, address=None):
        trouble = self.trouble.get((command, address)) or self.trouble.get(command)
        while isinstance(trouble, threading.Event) and not trouble.is_set():
            await asyncio.sleep(0.05)
        return trouble if isinstance(trouble, str) else None

    async def handle_MAIL(self, server, session, envelope, address, options):
        if refusal := await self.refusal("MAIL"):
            return refusal
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return await self.refusal("RCPT", address) or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        [to] = envelope.rcpt_tos
        if refusal := await self.refusal("DATA", to):
            return refusal
        mail = email.message_from_bytes(envelope.content, policy=email.policy.SMTPUTF8)
        self.greeting = session.host_name
        self.received.append((to, mail))
        if await self.refusal("ANSWER", to):
            server.transport.abort()
        return "250 OK"

    def mails(self, to):
        return [mail for recipient, mail in self.received if recipient == to]

    def wait_for(self, to, count=1):
        return eventually(lambda: len(self.mails(to)) >= count and self.mails(to))


@pytest.fixture
def relay(site):
    server = Relay()
    site.settings["MAITRE_SMTP_URL"] = f"smtp://127.0.0.1:{server.port}"
    site.settings["MAITRE_MAIL_FROM"] = "bookings@corner.example"
    yield server
    server.controller.stop()


def serve(site, relay, **options):
    relay.start(**options)
    return site.open_restaurant(email=HOST).serve()


def book(node, day, address, **more):
    status, made = node.book(order(day) | {"email": address} | more)
    assert status == 200, made
    return {"confirmation_number": made["confirmation_number"]}


def status(node, name):
    components = httpx2.get(f"http://{node.address}/status").json()["components"]
    return next(found for found in components if found["name"] == name)


def log(node, to):
    """What became of each mail but the reminders, oldest first."""
    deliveries = node.call("list_mail", to=to)[1]["deliveries"]
    return [mail for mail in reversed(deliveries) if mail["kind"] != "reminder"]


def undelivered(node):
    listed = node.call("get_service", venue=7)[1]["undelivered"]
    return [(mail["to"], mail["confirmation_number"]) for mail in listed]


def headlines(mails):
    return [mail["Subject"].split(":")[0] for mail in mails]


@on("file", "postgres")
@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("RCPT", "454 4.7.1 Try again later"),
        ("DATA", "454 4.7.0 Try again later"),
        ("RCPT", "552 5.2.2 The user is over quota"),
        ("RCPT", "421 4.7.0 Closing"),
    ],
)
def test_one_recipients_refusal_holds_up_only_their_own_mail(site, relay, command, reply):
    node = serve(site, relay)
    relay.trouble[command, "sender@example.com"] = reply
    node.call("cancel_reservation", **book(node, 0, "sender@example.com"))
    eventually(lambda: log(node, "sender@example.com")[0]["result"] == reply)
    book(node, 1, "next@example.com")
    relay.wait_for("next@example.com")
    assert log(node, "sender@example.com")[1]["attempts"] == 0
    relay.trouble.clear()
    mails = relay.wait_for("sender@example.com", 2)
    assert headlines(mails) == ["Your table is booked", "Your booking is cancelled"]


@pytest.mark.parametrize("command", ["RCPT", "ANSWER"])
def test_slow_recipients_hold_up_nobody_and_get_one_copy(site, relay, command):
    node, slow = serve(site, relay), [f"slow{n}@example.com" for n in range(7)]
    release = threading.Event()
    for n, address in enumerate(slow):
        relay.trouble[command, address] = release
        book(node, n, address)
    book(node, 9, "next@example.com")
    relay.wait_for("next@example.com")
    assert {log(node, address)[0]["result"] for address in slow} == {None}
    release.set()
    eventually(lambda: {log(node, address)[0]["state"] for address in slow} == {"sent"})
    assert [len(relay.mails(address)) for address in slow] == [1] * 7


def test_a_mail_that_is_never_confirmed_is_not_sent_again_and_the_venue_is_told(site, relay):
    node = serve(site, relay)
    relay.trouble["ANSWER", "ada@example.com"] = "hang up"
    book(node, 0, "ada@example.com")
    assert "it may have arrived" in relay.wait_for(HOST)[0].get_content()
    assert (log(node, "ada@example.com")[0]["state"], len(relay.received)) == ("failed", 2)


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("DATA", "550 5.4.5 Daily user sending limit exceeded"),
        ("DATA", "454 Throttling failure: Daily message quota exceeded"),
        ("DATA", "554 Message rejected: Email address is not verified: ada@example.com"),
        ("RCPT", "553 5.7.1 <bookings@corner.example>: Sender address rejected"),
        ("RCPT", "554 5.7.1 <ada@example.com>: Relay access denied"),
        ("RCPT", "554 5.7.1 Client host rejected: Access denied"),
        ("RCPT", "554 5.7.1 Service unavailable; Client host blocked using zen.spamhaus.org"),
        ("RCPT", "550 relay not permitted"),
        ("RCPT", "550 5.7.54 SMTP; Unable to relay recipient in non-accepted domain"),
        ("RCPT", "504 5.5.2 Helo command rejected: need fully-qualified hostname"),
        ("RCPT", "550 5.7.708 Access denied, traffic not accepted from this IP"),
        ("RCPT", "550 5.1.0 Sender address rejected: User unknown in virtual mailbox table"),
        ("RCPT", "550 Zugriff verweigert"),
        ("MAIL", "550 No"),
    ],
)
def test_a_refusal_of_the_sender_shows_at_status_and_loses_nothing(site, relay, command, reply):
    node = serve(site, relay)
    relay.trouble[command] = reply
    book(node, 0, "ada@example.com")
    problem = eventually(lambda: status(node, "mail").get("problem"))
    assert problem.split() == [("[hidden]" if "@" in word else word) for word in reply.split()]
    assert not status(node, "mail")["is_up"]
    relay.trouble.clear()
    eventually(lambda: status(node, "mail")["is_up"])
    assert [to for to, _ in relay.received] == ["ada@example.com"]


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("RCPT", "550 5.7.1 Recipient has blocked this sender"),
        ("RCPT", "550 5.7.1 Sending to this recipient is suppressed"),
        ("RCPT", "550 Zugriff verweigert"),
        ("DATA", "554 Message rejected: Email address is not verified"),
    ],
)
def test_a_refusal_is_the_recipients_once_other_mail_goes_through(site, relay, command, reply):
    node = serve(site, relay)
    relay.trouble[command, "ada@example.com"] = reply
    book(node, 0, "ada@example.com")
    eventually(lambda: log(node, "ada@example.com")[0]["result"])
    book(node, 1, "next@example.com")
    assert reply in relay.wait_for(HOST)[0].get_content()
    assert log(node, "ada@example.com")[0]["state"] == "failed"
    assert status(node, "mail")["is_up"]


def test_one_recipients_quota_is_no_outage_and_their_mail_is_tried_again(site, relay):
    node = serve(site, relay)
    relay.trouble["RCPT", "ada@example.com"] = "550 user quota exceeded"
    book(node, 0, "ada@example.com")
    eventually(lambda: log(node, "ada@example.com")[0]["result"])
    book(node, 1, "next@example.com")
    relay.wait_for("next@example.com")
    # An outage uses up no attempts.
    eventually(lambda: log(node, "ada@example.com")[0]["attempts"] >= 3)
    assert log(node, "ada@example.com")[0]["state"] == "pending"
    assert status(node, "mail")["is_up"]


def test_a_server_that_defers_everybody_is_down(site, relay):
    node = serve(site, relay)
    relay.trouble["DATA"] = "451 4.3.0 Queue file write error"
    for n in range(4):
        book(node, n, f"guest{n}@example.com")
    assert eventually(lambda: status(node, "mail").get("problem")) == relay.trouble["DATA"]


@on("file", "postgres")
def test_the_venue_is_told_of_an_address_that_does_not_exist(site, relay):
    node = serve(site, relay)
    relay.trouble["RCPT", "typo@example.com"] = "550 5.1.1 No such user"
    own = book(node, 0, "typo@example.com", phone="+13125550123")
    [alert] = relay.wait_for(HOST)
    assert str(own["confirmation_number"]) in alert["Subject"]
    for fact in ["typo@example.com", "Your table is booked", "No such user", "+13125550123"]:
        assert fact in alert.get_content()
    assert status(node, "mail")["is_up"]
    assert undelivered(node) == [("typo@example.com", own["confirmation_number"])]
    node.call("modify_reservation", email="ada@example.com", **own)
    relay.wait_for("ada@example.com")
    assert undelivered(node) == []


def test_staff_see_that_the_venues_own_address_fails(site, relay):
    node = serve(site, relay)
    relay.trouble["RCPT", HOST] = "550 5.1.1 No such user"
    _, made = answer(
        node.send("book_reservation", order(), site.run("key", "create", "--scope", "book"))
    )
    assert eventually(lambda: undelivered(node)) == [(HOST, made["confirmation_number"])]


def test_a_refused_sender_waits_and_a_refused_number_is_told(site, relay, vendor):  # noqa: F811
    site.settings |= {
        "MAITRE_TWILIO_URL": f"http://127.0.0.1:{vendor.server_port}",
        "MAITRE_TWILIO_ACCOUNT_SID": "AC1",
        "MAITRE_TWILIO_AUTH_TOKEN": "token",
        "MAITRE_TWILIO_FROM": "+13125550100",
    }
    message = "The 'From' number +13125550100 cannot send texts"
    vendor.replies[TEXTS] = [(400, {"code": 21606, "message": message})]
    node = serve(site, relay)
    book(node, 0, None, phone="+13125550123")
    problem = eventually(lambda: status(node, "texts").get("problem"))
    assert problem == "21606 The 'From' number [hidden] cannot send texts"
    vendor.replies[TEXTS] = [(201, {})]
    eventually(lambda: log(node, "+13125550123")[0]["state"] == "sent")

    vendor.replies[TEXTS] = [(400, {"code": 21610, "message": "Unsubscribed"})]
    book(node, 1, None, phone="+13125550124")
    assert "This text to +13125550124" in relay.wait_for(HOST)[0].get_content()
    assert status(node, "texts")["is_up"]

    for n, code in enumerate([502, 504]):
        vendor.replies[TEXTS] = [(code, {})]
        book(node, 2 + n, None, phone=f"+1312555013{n}")
        assert "it may have arrived" in relay.wait_for(HOST, 2 + n)[-1].get_content()
        [text] = log(node, f"+1312555013{n}")
        assert (text["state"], text["attempts"]) == ("failed", 1)


@pytest.mark.parametrize("is_trusted", [True, False])
@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_mail_goes_over_tls_only_to_a_trusted_server(site, relay, tmp_path, scheme, is_trusted):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    (authority if is_trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "ca.pem")
    site.settings["SSL_CERT_FILE"] = str(tmp_path / "ca.pem")
    site.settings["MAITRE_SMTP_URL"] = f"{scheme}://me:p%40ss@127.0.0.1:{relay.port}?tls=required"
    logins = []

    def sign_in(server, session, envelope, mechanism, given):
        logins.append((given.login, given.password))
        return AuthResult(success=True)

    starttls = {"tls_context": context, "require_starttls": True, "auth_required": True}
    implicit = {"ssl_context": context, "auth_require_tls": False}
    node = serve(site, relay, authenticator=sign_in, **(starttls if scheme == "smtp" else implicit))
    book(node, 0, "ada@example.com")
    if is_trusted:
        relay.wait_for("ada@example.com")
        assert logins == [(b"me", b"p@ss")]
    else:
        assert "certificate" in eventually(lambda: status(node, "mail").get("problem"))
        assert (logins, relay.received) == ([], [])


@pytest.mark.parametrize(("path", "name"), [("", "corner.example"), ("/mx.example", "mx.example")])
def test_the_greeting_is_the_senders_domain_unless_the_url_names_one(site, relay, path, name):
    site.settings["MAITRE_SMTP_URL"] += path
    book(serve(site, relay), 0, "ada@example.com")
    relay.wait_for("ada@example.com")
    assert relay.greeting == name


def test_a_cancellation_takes_the_event_out_of_the_calendar(site, relay):
    node = serve(site, relay)
    node.call("cancel_reservation", **book(node, 0, "ada@example.com"))
    parts = [next(mail.iter_attachments()) for mail in relay.wait_for("ada@example.com", 2)]
    files = [icalendar.Calendar.from_ical(part.get_content()) for part in parts]
    assert [part.get_param("method") for part in parts] == ["REQUEST", "CANCEL"]
    assert [file["METHOD"] for file in files] == ["REQUEST", "CANCEL"]
    for [event] in (file.events for file in files):
        assert event["ORGANIZER"] == "mailto:bookings@corner.example"
        assert event["ATTENDEE"] == "mailto:ada@example.com"


@pytest.mark.parametrize("has_utf8", [True, False])
def test_addresses_in_other_scripts_are_delivered_or_the_venue_is_told(site, relay, has_utf8):
    node = serve(site, relay, enable_SMTPUTF8=has_utf8)
    book(node, 0, "jo@müller.example")
    book(node, 1, "用户@例子.example")
    relay.wait_for("jo@xn--mller-kva.example")
    if has_utf8:
        relay.wait_for("用户@xn--fsqu00a.example")
    else:
        assert "SMTPUTF8" in relay.wait_for(HOST)[0].get_content()
