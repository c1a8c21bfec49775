"""A guest's reply to a text, as Twilio posts it and with Twilio's own signer."""

import itertools

import httpx2
from conftest import eventually
from twilio.request_validator import RequestValidator

VENUE = "juniper-room"
SIDS = (f"SM{n:032}" for n in itertools.count())


def text(server, phone, words, sid=None, token="token"):
    url = f"{server.url}/webhooks/twilio"
    form = {"From": phone, "Body": words, "MessageSid": sid or next(SIDS)}
    signature = RequestValidator(token).compute_signature(url, form)
    return httpx2.post(url, data=form, headers={"X-Twilio-Signature": signature}).status_code


def wait_for_texts(server, phone, count):
    def sent():
        return len(server.call("list_mail", to=phone, state="sent")["deliveries"]) >= count

    eventually(sent)


def book(server, when, phone, **more):
    guest = {"first_name": "Rita", "last_name": "Reply", "phone": phone}
    return server.call(
        "book_reservation", venue=VENUE, date_time=when, party_size=2, **guest, **more
    )["confirmation_number"]


def thread(server, number):
    messages = server.call("list_messages", confirmation_number=number)["messages"]
    return [(message["from"], message["text"]) for message in reversed(messages)]


def test_a_reply_joins_the_thread_of_the_booking_that_was_last_texted(server, day):
    phone = "+13125550151"
    first, second = (book(server, f"{day}T{time}", phone) for time in ["17:30", "20:30"])
    wait_for_texts(server, phone, 2)
    server.call("message_guest", confirmation_number=first, text="Is a booth all right?")
    wait_for_texts(server, phone, 3)

    assert text(server, phone, "Forged", token="wrong") == 403
    assert [text(server, phone, "Yes", sid="SMsame") for _ in range(2)] == [200, 200]
    for words in ["Merci, à ce soir\u0007", " ", "STOP"]:
        assert text(server, phone, words) == 200
    assert thread(server, first) == [
        ("venue", "Is a booth all right?"),
        ("guest", "Yes"),
        ("guest", "Merci, à ce soir"),
    ]
    assert thread(server, second) == []
    unanswered = server.call("get_service", venue=VENUE)["unanswered"]
    assert [it["reservation"]["confirmation_number"] for it in unanswered] == [first]


def test_a_phone_that_was_never_texted_writes_about_its_next_booking(server, day):
    number = book(server, f"{day}T18:00", "+13125550152", notify=False)
    assert [text(server, f"+1312555015{n}", "Running late") for n in [2, 3]] == [200, 200]
    assert thread(server, number) == [("guest", "Running late")]


def test_a_reply_from_the_door_shows_on_the_list_and_follows_the_party_to_its_table(server):
    phone = "+13125550154"
    party = server.call(
        "quote_wait", venue=VENUE, party_size=2, last_name="Door", phone=phone, minutes=10
    )
    wait_for_texts(server, phone, 1)
    text(server, phone, "We are at the bar")
    assert server.call("get_enquiry", enquiry_id=party["enquiry_id"])["replies"] == [
        "We are at the bar"
    ]
    number = server.call("accept_request", enquiry_id=party["enquiry_id"])["confirmation_number"]
    text(server, phone, "Coming")
    assert thread(server, number) == [("guest", "We are at the bar"), ("guest", "Coming")]


def test_a_party_that_replied_stop_is_not_shown_as_called(server):
    phone = "+13125550155"
    party = server.call(
        "quote_wait", venue=VENUE, party_size=2, last_name="Quiet", phone=phone, minutes=10
    )
    which = {"enquiry_id": party["enquiry_id"]}
    text(server, phone, "STOP")
    headers = {"Authorization": f"Bearer {server.key}"}
    refusal = httpx2.post(f"{server.url}/api/actions/call_party", json=which, headers=headers)
    assert "replied STOP" in refusal.text
    assert "called_at" not in server.call("get_enquiry", **which)
    text(server, phone, "START")
    assert "called_at" in server.call("call_party", **which)
