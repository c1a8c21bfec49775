"""Pins each vendor's requests, and feeds it replies that no world of ours wrote."""

import base64
import http.server
import json
import threading
import urllib.parse

import pytest
from conftest import eventually
from nodes import DAY
from test_providers import ADA, settings_for

HANGS = object()
HTML = "<html><body>Bad gateway</body></html>"


class Vendor(http.server.ThreadingHTTPServer):
    """Each route has a list of replies. The last one is given again and again."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def answer(self):
            url, vendor = urllib.parse.urlsplit(self.path), self.server
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            fields = json.loads(body) if body.startswith("{") else urllib.parse.parse_qsl(body)
            route = f"{self.command} {url.path}"
            vendor.seen.append(
                (route, dict(urllib.parse.parse_qsl(url.query)) | dict(fields), self.headers)
            )
            replies = vendor.replies.get(route, [(404, HTML)])
            reply = replies.pop(0) if len(replies) > 1 else replies[0]
            if reply is HANGS:
                return vendor.ended.wait()
            status, text, *wait = reply if isinstance(reply, tuple) else (200, reply)
            self.send_response(status)
            for seconds in wait:
                self.send_header("Retry-After", seconds)
            self.end_headers()
            self.wfile.write((text if isinstance(text, str) else json.dumps(text)).encode())

        do_GET = do_POST = do_PUT = do_DELETE = answer

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.replies, self.seen, self.ended = {}, [], threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def connect(self, site, provider, replies):
        self.replies |= replies
        site.settings |= settings_for(provider, f"http://127.0.0.1:{self.server_port}", "secret")
        self.node = site.open_restaurant().serve("--provider-deadline-ms", "1500")
        return eventually(lambda: self.call("search_venues", provider=provider)["venues"])

    def call(self, action, **params):
        _, body = self.node.call(action, **params)
        return body.get("error", body)

    def sent(self, route):
        return [fields for seen, fields, _ in self.seen if seen == route]

    def header(self, route, name):
        return [headers[name] for seen, _, headers in self.seen if seen == route][-1]


@pytest.fixture
def vendor():
    server = Vendor()
    yield server
    server.ended.set()
    server.shutdown()


def standard(time, policy=None):
    area = {"id": 4, "attributes": ["default", "bar"], "environment": "Indoor"}
    kind = {"type": "Standard", "cancellationPolicy": policy, "diningArea": [area]}
    return {"time": f"{DAY}T{time}", "availability_types": [kind]}


def opentable():
    place = {
        "city": "Denver",
        "state": "CO",
        "country": "US",
        "latitude": "39.74",
        "longitude": -104.99,
    }
    first = {
        "rid": 5,
        "name": "Peak",
        "phone_number": None,
        "category": ["Thai"],
        "postal_code": 80202,
    }
    nowhere = {"rid": 6, "name": "Nowhere", "city": None, "latitude": None, "category": None}
    return {
        "GET /api/v2/oauth/token": [
            {"access_token": f"t{n}", "token_type": "bearer", "expires_in": 600} for n in [1, 2]
        ],
        "GET /sync/directory": [
            {"total_items": 9, "items": items} for items in [[nowhere], [first | place], []]
        ],
        "GET /v2/availability/5": [
            {
                "times_available": [
                    standard("19:00"),
                    standard("20:00", {"type": "Deposit"}),
                    {"time": None},
                ]
            }
        ],
        "POST /v2/booking/5/slot_locks": [
            {"reservation_token": "a/b", "expires_at": "2027-01-01T00:05:00"}
        ],
        "DELETE /v2/booking/5/slot_locks/a%2Fb": [{"status": "Success"}],
        "POST /v2/booking/5/reservations": [
            {"confirmation_number": 901, "post_booking_required_action": "None"}
        ],
        "PUT /v2/booking/5/reservations/5-901": [""],
        "GET /sync/v2/reservations": [{"hasNextPage": False, "items": None}],
    }


AT_PEAK = {"venue": "opentable:5", "date_time": f"{DAY}T19:00", "party_size": 2}
BOOK = "POST /v2/booking/5/reservations"


def test_opentables_requests_are_as_its_api_has_them(site, vendor):
    (peak,) = vendor.connect(site, "opentable", opentable())
    assert (peak["timezone"], peak["cuisine"], peak["address"]["postal_code"]) == (
        "America/Denver",
        "Thai",
        "80202",
    )
    assert [page["offset"] for page in vendor.sent("GET /sync/directory")] == ["0", "1", "2"]
    assert vendor.sent("GET /api/v2/oauth/token") == [{"grant_type": "client_credentials"}]
    assert (
        base64.b64decode(vendor.header("GET /api/v2/oauth/token", "Authorization")[6:])
        == b"id:secret"
    )

    slots = vendor.call("search_availability", venue="opentable:5", date=str(DAY), party_size=2)[
        "slots"
    ]
    assert [slot["card_required"] for slot in slots] == [False, True]
    period = {
        "start_date_time": f"{DAY}T17:00",
        "forward_minutes": "705",
        "backward_minutes": "720",
    }
    assert vendor.sent("GET /v2/availability/5") == [period | {"party_size": "2"}]
    hold = vendor.call("create_hold", **AT_PEAK)
    lock = {
        "party_size": 2,
        "date_time": f"{DAY}T19:00",
        "reservation_attribute": "default",
        "dining_area_id": 4,
    }
    assert vendor.sent("POST /v2/booking/5/slot_locks") == [lock]
    vendor.call("cancel_hold", hold_id=hold["hold_id"])
    assert vendor.sent("DELETE /v2/booking/5/slot_locks/a%2Fb") == [{}]

    made = vendor.call(
        "book_reservation", allergies=["soy"], special_request="Window", **AT_PEAK, **ADA
    )
    assert vendor.sent(BOOK) == [
        {
            "reservation_token": "a/b",
            "first_name": "Ada",
            "last_name": "Lovelace",
            "email_address": "ada@example.com",
            "phone": {"number": "3125550123", "country_code": "US", "phone_type": "mobile"},
            "special_request": "Allergies: soy. Window",
        }
    ]
    assert (vendor.header(BOOK, "Authorization"), len(vendor.header(BOOK, "X-Request-Id"))) == (
        "Bearer t1",
        36,
    )
    assert (made["state"], made["external_reference"]) == ("confirmed", "901")
    cancelled = vendor.call("cancel_reservation", confirmation_number=made["confirmation_number"])
    assert cancelled["state"] == "cancelled"
    assert vendor.sent("PUT /v2/booking/5/reservations/5-901") == [{"status": "CancelledWeb"}]


def test_each_answer_to_a_booking_means_what_it_proves_and_none_is_sent_twice(site, vendor):
    vendor.connect(site, "opentable", opentable())
    words = {
        "CreditCardRequired": "card_required",
        "DinerHasOverlappingReservations": "duplicate_booking",
        "IllegalPhoneNumber": "invalid_request",
        "The reservation_token is stale": "hold_expired",
        "ValidationError - PhoneRequired": "invalid_request",
        "Party size must be from 1 to 20": "slot_unavailable",
        "SlotLockConflict": "slot_unavailable",
        "Something new": "provider_refused",
    }
    cases = [((400, {"errors": [{"message": word}]}), code) for word, code in words.items()]
    waits = {"confirmation_number": 3, "post_booking_required_action": "CreditCardRequired"}
    cases += [(reply, "booking_unknown") for reply in [(200, HTML), (502, HTML), {}, "", waits]]
    cases += [((403, HTML), "provider_refused"), ((429, HTML, "30"), "rate_limited")]
    for n, (reply, code) in enumerate(cases):
        vendor.replies[BOOK] = [reply]
        error = vendor.call("book_reservation", **AT_PEAK, **ADA | {"last_name": f"N{n}"})
        assert (error["code"], len(vendor.sent(BOOK))) == (code, n + 1)
    asked = len(vendor.sent("GET /v2/availability/5"))
    assert vendor.call("create_hold", **AT_PEAK)["retry_after_seconds"] > 20
    assert len(vendor.sent("GET /v2/availability/5")) == asked


def test_only_a_single_match_confirms_a_lost_booking(site, vendor):
    vendor.connect(site, "opentable", opentable() | {BOOK: [(504, HTML)]})
    own = {
        "confirmation_number": vendor.call("book_reservation", **AT_PEAK, **ADA)[
            "confirmation_number"
        ]
    }
    guests = [{"id": 1, **ADA, "phone": "312-555-0123"}, {"id": 2, "last_name": "Lovelace"}]
    vendor.replies["GET /sync/v2/guests"] = [{"hasNextPage": False, "items": guests}]
    match = {
        "guest_id": 1,
        "confirmation_id": 7,
        "state": "Pending",
        "party_size": 2,
        "scheduled_time": f"{DAY}T19:00:00",
    }
    others = [match | {"guest_id": 2}, match | {"party_size": 3}, match | {"state": "CancelledWeb"}]
    for items, state in [
        (others, "booking_unknown"),
        ([match, match], "booking_unknown"),
        ([match, *others], "confirmed"),
    ]:
        vendor.replies["GET /sync/v2/reservations"] = [{"hasNextPage": False, "items": items}]
        assert vendor.call("get_reservation", **own)["state"] == state


def test_a_search_outlasts_a_stale_token_a_hiccup_and_a_provider_that_hangs(site, vendor):
    vendor.connect(site, "opentable", opentable())
    route, search = "GET /v2/availability/5", {"date": str(DAY), "party_size": 2}
    vendor.replies[route] = [
        (401, HTML),
        (503, HTML),
        {"times": [f"{DAY}T18:00"], "times_available": None},
    ]
    assert vendor.call("search_venues", **search)["venues"][-1]["times"] == [f"{DAY}T18:00"]
    assert vendor.header(route, "Authorization") == "Bearer t2"
    vendor.replies[route] = [HANGS]
    found = vendor.call("search_venues", **search)
    assert ([venue["id"] for venue in found["venues"]], found["unanswered"]) == (
        ["corner"],
        ["opentable"],
    )
    diner = {"first_name": "A", "last_name": "B", "phone_number": ADA["phone"]}
    talk = vendor.call(
        "create_reservation",
        diner=diner,
        location={"query": "Denver"},
        request=f"2 people on {DAY} at 7pm",
    )
    assert "opentable did not answer" in talk["turn"]["message"]


def test_sevenrooms_requests_are_as_its_api_has_them(site, vendor):
    venue, at = (
        {
            "id": "v9",
            "name": "Quay",
            "venue_url_key": "quay",
            "city": "Sydney",
            "country": "AU",
            "photos": None,
        },
        "/concierge/c1/venues/v9",
    )
    slot = {
        "time_slot_iso": "00:15:00",
        "real_datetime_of_slot": f"{DAY} 23:15:00",
        "type": "book",
        "requires_credit_card": None,
    }
    ids = {"shift_persistent_id": "s", "access_persistent_id": "a"}
    slots = [
        slot | ids | {"time_slot_iso": "23:15:00"},
        {"time_slot_iso": "18:00:00", "type": "request"},
        {"time_slot_iso": None},
    ]
    lost = {
        "id": "r2",
        "status": "Reserved",
        "status_code": "RESERVED",
        "reference_code": "XK2",
        "max_guests": 2,
        "date": str(DAY),
        "time_slot_iso": "23:15:00",
    }
    replies = {
        "POST /auth": [{"data": {"token": "tok", "token_expiration_datetime": None}}],
        "GET /concierge/c1/venues": [
            {"data": {"results": [], "cursor": "next"}},
            {"data": {"results": [venue], "cursor": None}},
        ],
        f"GET {at}/availability/dining": [
            {"data": {"availability": [{"is_closed": True, "timeslots": None}, {"times": slots}]}}
        ],
        f"PUT {at}/holds": [{"data": {"reservation_hold_id": "h1", "hold_duration_sec": 300}}],
        f"PUT {at}/book": [{"status": 200, "data": None}],
        "DELETE /concierge/c1/reservations/r2": [{"data": {"reservation_id": "r2"}}],
    }
    assert vendor.connect(site, "sevenrooms", replies)[0]["timezone"] == "Australia/Sydney"
    assert vendor.sent("POST /auth") == [{"client_id": "id", "client_secret": "secret"}]
    assert vendor.sent("GET /concierge/c1/venues") == [
        {"limit": "400"},
        {"limit": "400", "cursor": "next"},
    ]

    party = {"venue": "sevenrooms:quay", "party_size": 2}
    assert vendor.call("create_hold", date_time=f"{DAY}T18:00", **party)["code"] == "unsupported"
    error = vendor.call("book_reservation", date_time=f"{DAY}T23:15", **party, **ADA)
    named = {"date": str(DAY), "time": "23:15", "party_size": "2"}
    assert (vendor.sent(f"PUT {at}/holds"), vendor.header(f"PUT {at}/holds", "Authorization")) == (
        [named | ids],
        "tok",
    )
    (booking,) = vendor.sent(f"PUT {at}/book")
    reference = booking.pop("external_id")
    assert booking.pop("send_client_email") == "true"
    assert booking == named | ADA | {"access_persistent_id": "a", "reservation_hold_id": "h1"}

    found = [lost | {"external_id": reference}, lost | {"id": "r1", "external_id": None}]
    vendor.replies["GET /concierge_group/g1/reservations"] = [{"data": found}]
    own = {"confirmation_number": error["confirmation_number"]}
    assert vendor.call("get_reservation", **own)["external_reference"] == "XK2"
    assert vendor.call("cancel_reservation", **own)["state"] == "cancelled"


def test_opentables_other_spellings_and_token_method_are_understood(site, vendor):
    replies = opentable()
    replies["POST /api/v2/oauth/token"] = replies.pop("GET /api/v2/oauth/token")
    garden = {"id": 9, "attributes": ["outdoor"], "environment": "Outdoor"}
    room = {"id": 1, "attributes": ["default"], "environment": "Indoor"}
    kinds = {
        "19:00": {"cancellation_policy": {}, "dining_area": [garden, room]},
        "20:00": {"dining_area": [garden]},
        "21:00": {"cancellation_policy": {"type": "Hold"}, "dining_area": [room]},
    }
    times = [
        {"time": f"{DAY}T{time}", "availability_types": [{"type": "Standard"} | kind]}
        for time, kind in kinds.items()
    ]
    vendor.connect(
        site, "opentable", replies | {"GET /v2/availability/5": [{"times_available": times}]}
    )
    holds = [vendor.call("create_hold", **AT_PEAK | {"date_time": t["time"]}) for t in times]
    assert [hold.get("code") for hold in holds] == [None, None, "card_required"]
    assert [
        (lock["dining_area_id"], lock["reservation_attribute"], lock.get("environment"))
        for lock in vendor.sent("POST /v2/booking/5/slot_locks")
    ] == [(1, "default", None), (9, "outdoor", "Outdoor")]


def test_a_refused_booking_gives_its_hold_back(site, vendor):
    refusal = (400, {"errors": [{"message": "IllegalPhoneNumber"}]})
    vendor.connect(site, "opentable", opentable() | {BOOK: [refusal]})
    assert vendor.call("book_reservation", **AT_PEAK, **ADA)["field"] == "phone"
    assert vendor.sent("DELETE /v2/booking/5/slot_locks/a%2Fb") == [{}]


def sevenrooms(*venues):
    at = "/concierge/c1/venues/v9"
    ids = {"shift_persistent_id": "s", "access_persistent_id": "a"}
    slots = [{"time_slot_iso": "19:00:00", "type": None} | ids]
    return {
        "POST /auth": [{"data": {"token": "tok"}}],
        "GET /concierge/c1/venues": [{"data": list(venues), "cursor": None}],
        f"GET {at}/availability/dining": [{"data": {"availability": [{"timeslots": slots}]}}],
        f"PUT {at}/holds": [{"data": {"reservation_hold_id": "h1"}}],
        f"PUT {at}/book": [{"data": {"reservation_id": "r1"}}],
    }


def test_a_sevenrooms_venue_is_placed_by_its_coordinates_if_they_are_in_its_country(site, vendor):
    def venue(name, city, latitude, longitude):
        position = {"integration_location_lat": latitude, "integration_location_long": longitude}
        return {"id": name, "name": name, "city": city, "country": "United States"} | position

    ranch = venue("ranch", "Nowhere Gulch", 39.2, -106.8) | {"cuisine": "German, Italian"}
    no_minus = venue("typo", "Brooklyn", 40.7, 74.06)
    found = vendor.connect(site, "sevenrooms", sevenrooms(ranch, no_minus))
    assert [(v["timezone"], v["address"]["longitude"], v["cuisine"]) for v in found] == [
        ("America/Denver", -106.8, "German"),
        ("America/New_York", None, None),
    ]


@pytest.mark.parametrize(
    ("route", "reply", "outcome"),
    [
        ("GET", {"data": {"id": "r1", "status": "Gone", "status_code": "CANCELED"}}, "cancelled"),
        ("GET", {"data": {"id": "r1", "status": "No Show", "status_code": None}}, "no_show"),
        ("DELETE", {"status": 200, "data": {"reservation_id": None}}, "cancelled"),
        ("DELETE", (400, {"msg": "Reservation has already been cancelled."}), "cancelled"),
        ("DELETE", (400, {"msg": "Invalid reservation ID"}), "not_found"),
    ],
)
def test_what_sevenrooms_says_of_a_booking_is_believed(site, vendor, route, reply, outcome):
    quay = {"id": "v9", "name": "Quay", "city": "Sydney", "country": "AU"}
    vendor.connect(site, "sevenrooms", sevenrooms(quay))
    made = vendor.call("book_reservation", **AT_PEAK | {"venue": "sevenrooms:v9"}, **ADA)
    vendor.replies[f"{route} /concierge/c1/reservations/r1"] = [reply]
    action = {"GET": "get_reservation", "DELETE": "cancel_reservation"}[route]
    answer = vendor.call(action, confirmation_number=made["confirmation_number"])
    assert answer.get("state", answer.get("code")) == outcome
