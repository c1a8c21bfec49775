"""A host's tablet, a finger to work it with, and a small restaurant at 18:20 on a Thursday."""

import re
import time

import pytest
from browsing import PASSWORD, TABLET, Bistro
from playwright.sync_api import expect

TODAY, TOMORROW = "2026-11-12", "2026-11-13"
TURN_MINUTES = 90
VENUE = {
    "rid": 1234,
    "key": "starter-bistro",
    "name": "Corner Bistro",
    "timezone": "America/New_York",
    "address": {"city": "New York", "country": "US"},
    "tables": [
        *({"id": f"T{n}", "min": 1, "max": 2, "area": "window"} for n in [1, 2, 3]),
        *({"id": f"T{n}", "min": 1, "max": 4, "area": "main"} for n in [4, 5, 6]),
        *({"id": f"T{n}", "min": 1, "max": 4, "area": "patio", "accessible": True} for n in [7, 8]),
    ],
    "shifts": [
        {
            "name": name,
            "first_seating": first,
            "last_seating": last,
            "turn_times": [{"up_to": 12, "minutes": TURN_MINUTES}],
        }
        for name, first, last in [("Lunch", "12:00", "14:00"), ("Dinner", "17:00", "23:30")]
    ],
    "no_show": {"grace_minutes": 15},
    "upgrade_categories": [
        {
            "id": "celebrations",
            "name": "Celebrations",
            "min_quantity_type": "NONE_REQUIRED",
            "upgrades": [{"id": "candle", "name": "A candle"}],
        }
    ],
}


def guest(name):
    address = re.sub(r"\W", "", name).lower()
    return {"first_name": "Jo", "last_name": name, "email": f"{address}@example.com"}


def booking(name, size, clock, table, **more):
    sitting = {"party_size": size, "date_time": f"{TODAY}T{clock}", "tables": [table]}
    return guest(name) | sitting | more


# T6, T7 and T8 are free all night.
PARTIES = [
    booking("Jade", 3, "12:00", "T4", state="completed"),
    booking("Elder", 4, "17:30", "T4", state="seated"),
    booking("Marsh", 2, "17:45", "T1", state="seated"),
    booking("Tardy", 2, "18:00", "T2"),
    booking("Lotus", 2, "18:30", "T3", allergies=["shellfish"]),
    booking("Briar", 4, "18:45", "T5"),
    booking("O'Brien", 2, "20:00", "T1", phone="+12125550142"),
    booking("Topaz", 2, "21:00", "T3", messages=[{"text": "Is there a cloakroom?"}]),
]


class Corner(Bistro):
    def __init__(self, sandbox, parties=PARTIES, now="18:20"):
        seed = {"now": f"{TODAY}T{now}", "venues": [VENUE], "reservations": parties}
        super().__init__(sandbox, seed)

    def service(self, **params):
        return self.call("get_service", venue=1234, **params)

    def facts(self, name, *fields):
        party = self.party(name)
        return [party.get(field) for field in fields]

    def change(self, name, **change):
        number = self.party(name)["confirmation_number"]
        return self.call("modify_reservation", confirmation_number=number, **change)

    def book(self, name, size, clock, table, **more):
        return self.call(
            "book_reservation", venue=1234, **booking(name, size, clock, table, **more)
        )

    def add_request(self, name, **more):
        sitting = {"venue": 1234, "party_size": 2, "date_time": f"{TOMORROW}T19:00"}
        return self.call("request_reservation", **guest(name), **sitting, **more)

    def add_to_door(self, name):
        return self.call("quote_wait", venue=1234, party_size=2, last_name=name, minutes=30)

    def waiting(self):
        return [party["last_name"] for party in self.service()["enquiries"]]

    def mail_to(self, name):
        sent = self.sandbox.get(f"{self.id}/mail").json()["mail"]
        return [mail["subject"] for mail in sent if mail["to"] == guest(name)["email"]]


def sign_in(page, restaurant, name="Sam"):
    """Sends the form for joining without showing it, which is quicker."""
    invited = restaurant.call(
        "invite_staff", email=f"{name}@example.com", scope="host", venues=[1234]
    )
    form = {"name": name, "password": PASSWORD}
    assert page.request.post(invited["link"], form=form, max_redirects=0).status == 303


def middle(thing):
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Touches the screen as the hardware does, so the browser decides what scrolls or clicks."""

    STEPS = 8
    REST_SECONDS = 0.15

    def __init__(self, page):
        self.devtools = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def tap_at(self, point):
        self.touch("touchStart", point)
        self.touch("touchEnd")

    def double_tap(self, thing, gap_ms):
        point = middle(thing)
        self.tap_at(point)
        time.sleep(gap_ms / 1000)
        self.tap_at(point)

    def press(self, thing):
        # A trial waits until nothing covers the thing.
        thing.tap(trial=True)
        point = middle(thing)
        self.touch("touchStart", point)
        return point

    def slide(self, start, right, down):
        x, y = start
        for step in range(1, self.STEPS + 1):
            self.touch("touchMove", (x + right * step / self.STEPS, y + down * step / self.STEPS))
        # A finger that is lifted at speed flings, and the browser takes the next tap as a brake.
        time.sleep(self.REST_SECONDS)
        self.touch("touchEnd")

    def swipe(self, thing, right, down):
        self.slide(self.press(thing), right, down)

    def drag_by(self, thing, right, down):
        start = self.press(thing)
        expect(thing.page.locator(".ghost")).to_be_visible()
        self.slide(start, right, down)

    def drag(self, thing, onto):
        (x, y), (to_x, to_y) = middle(thing), middle(onto)
        self.drag_by(thing, to_x - x, to_y - y)


@pytest.fixture(scope="module")
def tablet(browser):
    """One tab serves a whole file, since each world has its own address and cookies."""
    context = browser.new_context(viewport=TABLET, has_touch=True)
    context.set_default_timeout(15_000)
    yield context.new_page()
    context.close()


@pytest.fixture(scope="module")
def finger(tablet):
    return Finger(tablet)


@pytest.fixture
def corner(sandbox):
    return Corner(sandbox)


@pytest.fixture
def host(tablet, corner):
    """The tablet, signed in. A script error or a refusal by the CSP fails the test."""
    errors = []
    listeners = {
        "pageerror": lambda error: errors.append(error),
        "console": lambda line: "Content Security" in line.text and errors.append(line.text),
    }
    for event, listener in listeners.items():
        tablet.on(event, listener)
    sign_in(tablet, corner)
    yield tablet
    for event, listener in listeners.items():
        tablet.remove_listener(event, listener)
    assert errors == []


def row(page, name):
    return page.locator("li.party", has_text=name)


def item(page, name):
    return page.locator("#inbox .item", has_text=name)


def table(page, name):
    return page.locator(f".room [data-table='{name}']")


def bar(page, name):
    return page.locator(".lane [data-party]", has_text=name).locator("rect")


def panel(page):
    return page.locator(".panel")


def toast(page):
    return page.locator("#toast")


def tap(within, name):
    within.get_by_role("button", name=name, exact=True).first.tap()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.tap()


def show_view(page, name):
    follow(page, name)
    expect(page.locator(f"#view-{name.lower()}")).to_have_attribute("aria-current", "page")


def open_party(page, name):
    row(page, name).get_by_role("link").tap()
    expect(panel(page).get_by_role("heading", name=name)).to_be_visible()
    return panel(page)


def choose_from_more(page, name):
    page.locator("#menu summary").click()
    page.locator("#menu").get_by_text(name, exact=True).click()
