"""Mail to a real SMTP server, texts to a stand-in for Twilio, and signed webhooks."""

import base64
import re
import urllib.parse

import httpx2
import icalendar
import pytest
from conftest import eventually, plain_text
from standardwebhooks import Webhook, WebhookVerificationError


def mail_log(server, to):
    return [
        mail for mail in server.call("list_mail", to=to)["deliveries"] if mail["kind"] != "reminder"
    ]


def test_a_confirmation_has_a_calendar_file_and_a_link_that_works(server, day):
    booked = server.book(f"{day}T18:00", email="ada@example.com")
    [mail] = server.mail.wait_for("ada@example.com")
    assert mail["From"] == "The Juniper Room <bookings@example.com>"
    [event] = icalendar.Calendar.from_ical(next(mail.iter_attachments()).get_content()).events
    assert event.start.isoformat().replace("+00:00", "Z") == booked["starts_at"]
    link = re.search(r"http://\S+", plain_text(mail)).group()
    assert "Your table is booked" in httpx2.get(link).text


def test_mail_outlasts_an_outage_and_a_restart_and_keeps_its_order(server, day):
    server.mail.stop()
    number = server.book(f"{day}T20:00", email="late@example.com")["confirmation_number"]
    eventually(lambda: mail_log(server, "late@example.com")[0]["result"])
    server.call("cancel_reservation", confirmation_number=number)
    server.restart()
    eventually(lambda: mail_log(server, "late@example.com")[0]["result"])
    assert not server.status("mail")["is_up"]
    server.mail.start()
    subjects = [
        mail["Subject"].split(":")[0] for mail in server.mail.wait_for("late@example.com", 2)
    ]
    assert subjects == ["Your table is booked", "Your booking is cancelled"]
    eventually(lambda: server.status("mail")["is_up"])


def test_mail_that_waits_for_its_server_is_not_lost_to_a_start_without_one(server, day):
    server.mail.stop()
    booked = server.book(f"{day}T17:30", email="patient@example.com", last_name="Patient")
    eventually(lambda: mail_log(server, "patient@example.com")[0]["result"])
    server.call("cancel_reservation", confirmation_number=booked["confirmation_number"])
    eventually(lambda: all(mail["result"] for mail in mail_log(server, "patient@example.com")))
    smtp_url = server.settings.pop("MAITRE_SMTP_URL")
    server.restart()
    server.book(f"{day}T17:30", email="local@example.com", last_name="Local")
    eventually(lambda: mail_log(server, "local@example.com")[0]["state"] == "kept")
    assert [mail["state"] for mail in mail_log(server, "patient@example.com")] == ["pending"] * 2
    server.settings["MAITRE_SMTP_URL"] = smtp_url
    server.mail.start()
    server.restart()
    subjects = [mail["Subject"] for mail in server.mail.wait_for("patient@example.com", 2)]
    assert "booked" in subjects[0] and "cancelled" in subjects[1]


def test_a_refused_address_or_a_flood_holds_up_nobody(server, day):
    server.book(f"{day}T17:30", email="nobody@example.com")
    number = server.book(f"{day}T21:30", email="flood@example.com")["confirmation_number"]
    for n in range(24):
        server.call("message_guest", confirmation_number=number, text=f"Number {n}")
    server.book(f"{day}T21:45", email="next@example.com")
    server.mail.wait_for("next@example.com")
    assert len(server.mail.wait_for("flood@example.com")) == 20
    assert mail_log(server, "nobody@example.com")[0]["state"] == "failed"


def test_a_phone_booking_gets_a_text(server, day):
    server.book(f"{day}T19:30", phone="(312) 555-0123")
    [(headers, body)] = server.receiver.wait_for("/2010-04-01/Accounts/AC1/Messages.json")
    form = dict(urllib.parse.parse_qsl(body.decode()))
    assert headers["authorization"] == f"Basic {base64.b64encode(b'AC1:token').decode()}"
    assert (form["To"], form["From"]) == ("+13125550123", "+13125550100")
    assert "at 7:30 PM" in form["Body"]


def test_the_standard_library_verifies_a_webhook(server, day):
    secret = server.call("create_webhook", url=f"{server.receiver.url}/hook")["secret"]
    server.book(f"{day}T20:30", email="zoe@example.com", first_name="Zoë")
    [(headers, body)] = server.receiver.wait_for("/hook")
    event = Webhook(secret).verify(body, headers)
    assert (event["type"], event["data"]["first_name"]) == ("reservation.created", "Zoë")
    with pytest.raises(WebhookVerificationError):
        Webhook(secret).verify(body.replace(b"20:30", b"20:45"), headers)
