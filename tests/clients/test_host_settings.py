"""Set-up and Settings at a tablet: second taps, mistakes, forced changes, the floor, languages."""

import re

import pytest
from browsing import PASSWORD, TABLET, fill, press
from playwright.sync_api import expect


def owner_of(bistro, page):
    page.goto(bistro.call("invite_staff", email="kim@example.com", scope="admin")["link"])
    page.locator("[name=name]").fill("Kim")
    page.locator("[name=password]").fill(PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    return page


def open_section(bistro, visitor, section, **options):
    page = owner_of(bistro, visitor(TABLET, **options))
    page.goto(f"{bistro.stand}/settings/{section}")
    return page


def submit(page, button):
    with page.expect_navigation():
        press(page, button)


def save(page):
    submit(page, "Save")
    expect(page.get_by_role("status")).to_have_text("Saved.")


def field(page, name):
    return page.locator(f'[name="{name}"]')


def stored(bistro):
    return bistro.call("get_venue_file", venue=1234)["file"]


def book(bistro, day, name):
    guest = {"first_name": "A", "last_name": name, "email": f"{name}@example.com"}
    bistro.call("book_reservation", venue=1234, date_time=f"{day}T19:00", party_size=2, **guest)


def stranded(bistro):
    listed = bistro.call("list_stranded_reservations", venue=1234)["reservations"]
    return {booking["last_name"] for booking in listed}


def test_set_up_makes_one_restaurant_however_often_it_is_sent(bistro, visitor):
    def names():
        return [venue["name"] for venue in bistro.call("search_venues", query="Nook")["venues"]]

    owner = owner_of(bistro, visitor(TABLET))
    owner.goto(f"{bistro.url}/host/new")
    answers = {"Restaurant name": "Nook", "Country": "US", "Time zone": "America/New_York"}
    fill(owner, answers)
    statuses = owner.evaluate(
        """() => Promise.all([1, 2, 3].map(async () => {
            const body = new URLSearchParams(new FormData(document.forms[0]));
            return (await fetch(location.href, { method: "POST", body })).status;
        }))"""
    )
    assert (statuses, names()) == ([200] * 3, ["Nook"])
    submit(owner, "Open my booking page")
    expect(owner.get_by_role("status")).to_contain_text("already set up")

    owner.go_back()
    fill(owner, answers | {"Restaurant name": "The Nook"})
    submit(owner, "Open my booking page")
    expect(owner.get_by_role("alert")).to_contain_text("already set up a restaurant")
    assert names() == ["Nook"]

    owner.get_by_role("link", name="Add another restaurant").click()
    fill(owner, answers | {"City": "Boston"})
    submit(owner, "Open my booking page")
    assert names() == ["Nook", "Nook"]


def test_a_new_day_starts_open_and_is_closed_only_knowingly(bistro, visitor):
    host, row = open_section(bistro, visitor, "special-days"), len(stored(bistro)["special_days"])
    day = host.locator(f'[id="special_days[{row}]"]')
    submit(host, "Add a day")
    fill(day, {"Date": "2026-12-09"})
    save(host)
    assert stored(bistro)["special_days"][row]["shifts"]

    while day.get_by_role("button", name="Remove shift").count():
        with host.expect_navigation():
            press(day, "Remove shift")
    expect(day).to_contain_text("With no shift, the restaurant is closed.")
    submit(host, "Save")
    expect(host.get_by_role("alert")).to_contain_text("close the restaurant on Wednesday")
    assert stored(bistro)["special_days"][row]["shifts"]
    submit(host, "Save, and close that day")
    assert stored(bistro)["special_days"][row]["shifts"] == []
    save(host)


def test_saving_anyway_strands_only_the_bookings_that_were_listed(bistro, visitor):
    book(bistro, "2026-12-08", "Listed")
    book(bistro, "2026-12-09", "Nextday")
    host, anyway = (
        open_section(bistro, visitor, "special-days"),
        "Save anyway, and keep these bookings",
    )
    submit(host, "Add a closure")
    closure = host.locator('[id^="closures["]').last
    fill(closure, {"First day": "2026-12-08"})
    submit(host, "Save")
    expect(host.locator(".question li")).to_have_text(
        [re.compile("Tue, Dec 8 at 7:00.*Listed", re.DOTALL)]
    )
    fill(closure, {"Last day": "2026-12-09"})
    submit(host, anyway)
    expect(host.locator(".question")).to_contain_text("Nextday")
    book(bistro, "2026-12-08", "Newcomer")
    submit(host, anyway)
    expect(host.locator(".question")).to_contain_text("Newcomer")
    assert stranded(bistro) == set()
    submit(host, anyway)
    assert stranded(bistro) == {"Listed", "Nextday", "Newcomer"}


def test_archiving_anyway_stops_for_a_booking_that_came_in_since(bistro, visitor):
    owner = open_section(bistro, visitor, "archive")
    submit(owner, "Archive this restaurant")
    book(bistro, "2026-12-08", "Newcomer")
    submit(owner, "Archive anyway, and then tell these guests")
    expect(owner.locator(".question")).to_contain_text("Newcomer")
    assert stranded(bistro) == set()


def test_renaming_a_blocked_table_is_asked_about(bistro, visitor):
    host = open_section(bistro, visitor, "floor")
    submit(host, "Add a table")
    save(host)
    block = {"date_time": "2026-12-08T19:00", "duration_minutes": 60}
    bistro.call("block_tables", venue=1234, tables=["23"], **block)
    field(host, "tables[22].id").fill("Snug")
    submit(host, "Save")
    expect(host.get_by_role("alert")).to_contain_text("a table that is blocked")
    submit(host, "Save anyway, without that table")
    assert stored(bistro)["tables"][22]["id"] == "Snug"


def test_a_mistake_is_marked_in_view_and_told_in_the_words_of_its_label(bistro, visitor):
    host = open_section(bistro, visitor, "shifts")
    first, second = (shift["name"] for shift in stored(bistro)["shifts"][:2])
    field(host, "shifts[0].last_seating").fill("20:00")
    submit(host, "Save")
    expect(host.get_by_role("alert")).to_have_text(
        f"Shift 2 ({second}), First seating: This falls within the hours of Shift 1 ({first})."
    )
    expect(field(host, "shifts[1].first_seating")).to_be_focused()
    expect(field(host, "shifts[1].first_seating")).to_be_in_viewport()

    host.goto(f"{bistro.stand}/settings/shifts")
    days = host.locator('[id="shifts[1].days"]')
    for day in days.get_by_role("checkbox").all():
        day.uncheck()
    submit(host, "Save")
    expect(days).to_be_focused()
    expect(days.get_by_text("Tick at least one day.")).to_be_in_viewport()


def test_tables_are_joined_with_a_plus(bistro, visitor):
    host, row = open_section(bistro, visitor, "floor"), len(stored(bistro)["combinations"])
    submit(host, "Add a combination")
    combination = host.locator(f'[id="combinations[{row}]"]')
    fill(combination, {"Tables": "T1+T99", "Most": "6"})
    submit(host, "Save")
    expect(combination.locator(".wrong")).to_have_text("There is no table T99.")
    fill(combination, {"Tables": "T1+T9"})
    save(host)
    assert stored(bistro)["combinations"][row]["tables"] == ["T1", "T9"]


def test_an_online_stop_does_not_make_an_open_form_stale(bistro, visitor):
    host = open_section(bistro, visitor, "details")
    bistro.call("stop_online_bookings", venue=1234)
    fill(host, {"Cuisine": "Basque"})
    save(host)


def centre(thing):
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, start, by):
    """Real touch events, which the browser is free to take for scrolling."""
    session = page.context.new_cdp_session(page)
    for step in range(11):
        point = {"x": start[0] + by[0] * step / 10, "y": start[1] + by[1] * step / 10}
        event = {"type": "touchMove" if step else "touchStart", "touchPoints": [point]}
        session.send("Input.dispatchTouchEvent", event)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_finger_moves_resizes_and_reshapes_tables_and_still_scrolls(bistro, visitor):
    tables = [
        table | {"x": 8 + n % 8 * 12, "y": 8 + n // 8 * 12}
        for n, table in enumerate(stored(bistro)["tables"])
    ]
    counter = {"id": "Bar", "seats": 3, "x": 70, "y": 45}
    bistro.call("update_venue", file=stored(bistro) | {"tables": tables, "counters": [counter]})
    host = open_section(bistro, visitor, "floor", has_touch=True)
    unit = host.locator(".arrange svg").bounding_box()["width"] / 100
    table = host.locator("[data-row='0']")
    swipe(host, centre(table), (20 * unit, 37 * unit))
    host.get_by_role("button", name="Rectangular").tap()
    swipe(host, centre(table.locator(".arrange-handle")), (5 * unit, -1 * unit))
    swipe(host, centre(host.locator("[data-counter='0']")), (-10 * unit, 0))
    assert host.evaluate("scrollY") == 0
    save(host)
    file = stored(bistro)
    moved = {name: file["tables"][0][name] for name in ["x", "y", "shape", "width", "depth"]}
    assert moved == {"x": 28, "y": 45, "shape": "rectangular", "width": 21, "depth": 9}
    assert (file["counters"][0]["x"], file["tables"][1:]) == (60, tables[1:])

    floor = host.locator(".arrange svg").bounding_box()
    swipe(host, (floor["x"] + 5 * unit, floor["y"] + 47 * unit), (0, -200))
    host.wait_for_function("() => scrollY > 100")


def test_typing_a_tables_size_redraws_it(bistro, visitor):
    host = open_section(bistro, visitor, "floor")
    row = host.locator('[id="tables[0]"]')
    row.get_by_text("On the plan").click()
    fill(row, {"Width": "30"})
    expect(host.locator("[data-row='0'] rect")).to_have_attribute("width", "300")


@pytest.mark.parametrize(
    ("language", "button", "mistake"),
    [
        ("fr", "Enregistrer", "Fuseau horaire : Saisissez"),
        ("de", "Speichern", "Zeitzone: Geben Sie"),
        ("es", "Guardar", "Zona horaria: Escriba"),
        ("it", "Salva", "Fuso orario: Inserisca"),
    ],
)
def test_the_pages_and_their_mistakes_are_in_the_browsers_language(
    bistro, visitor, language, button, mistake
):
    host = open_section(bistro, visitor, "details", locale=language)
    field(host, "timezone").fill("Mars")
    submit(host, button)
    expect(host.get_by_role("alert")).to_contain_text(mistake)
    urls = host.locator(".settings > nav a").evaluate_all("links => links.map((it) => it.href)")
    for url in [
        *urls,
        f"{bistro.stand}/guests",
        f"{bistro.stand}/reports",
        f"{bistro.url}/host/new",
    ]:
        host.goto(url)
        expect(host.locator("html")).to_have_attribute("lang", language)
        untranslated = r"\b(settings|setup|guests|reports)-[a-z]|\b(Save|Remove|Search|Empty)\b"
        assert not re.search(untranslated, host.locator("main").inner_text()), url
