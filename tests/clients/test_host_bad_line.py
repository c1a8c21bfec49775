"""The host stand on a line that is slow, loses answers or goes down."""

import pytest
from browsing import fill
from hosting import follow, open_party, panel, row, tap, toast
from playwright.sync_api import expect

SERVICE_PAGE = "**/host/v/*?view=*"


@pytest.fixture
def next_form(host):
    """Holds back each form that is sent. Gives a function that waits for the next one."""
    held = []

    def take():
        while not held:
            host.evaluate("new Promise(requestAnimationFrame)")
        return held.pop(0)

    host.route(
        SERVICE_PAGE, lambda it: held.append(it) if it.request.method == "POST" else it.continue_()
    )
    yield take
    host.unroute(SERVICE_PAGE)


def seat_walk_in_and_lose_the_answer(corner, host, next_form):
    host.goto(f"{corner.stand}?new=walk-in")
    fill(panel(host), {"Name": "Dunne"})
    tap(host, "Seat now")
    form = next_form()
    form.fetch()
    form.abort()
    expect(toast(host)).to_contain_text("may not have been saved")


def test_a_reopened_draft_whose_answer_was_lost_seats_its_party_once(corner, host, next_form):
    seat_walk_in_and_lose_the_answer(corner, host, next_form)
    open_party(host, "Briar")
    follow(host, "Walk-in")
    tap(host, "Seat now")
    next_form().continue_()
    expect(toast(host).locator("[data-done]")).to_contain_text("Dunne")
    expect(row(host, "Dunne")).to_have_count(1)


def test_a_form_that_was_already_sent_can_take_the_next_party(corner, host, next_form):
    seat_walk_in_and_lose_the_answer(corner, host, next_form)
    fill(panel(host), {"Name": "Varga"})
    for place, words in [(panel(host), "already sent"), (toast(host), "Varga")]:
        tap(host, "Seat now")
        next_form().continue_()
        expect(place).to_contain_text(words)


def test_undo_is_offered_only_for_the_last_act(corner, host, next_form):
    host.goto(corner.stand)
    undo = toast(host).get_by_role("button", name="Undo")
    tap(row(host, "Tardy"), "No-show")
    next_form().continue_()
    expect(undo).to_be_visible()
    for name in ["Briar", "Lotus"]:
        tap(row(host, name), "Seat")
        expect(undo).to_have_count(0)
    next_form().continue_()
    expect(toast(host)).to_contain_text("Briar")
    expect(undo).to_have_count(0)
    next_form().continue_()
    expect(toast(host)).to_contain_text("Lotus")
    expect(undo).to_be_visible()


def test_nothing_can_be_typed_in_a_panel_that_is_being_sent(corner, host, next_form):
    host.goto(corner.stand)
    fill(open_party(host, "Briar"), {"Allergies": "kiwi"})
    host.keyboard.press("Enter")
    form = next_form()
    host.keyboard.type(", walnuts")
    form.abort()
    expect(panel(host).get_by_label("Allergies")).to_be_focused()
    host.keyboard.type(", soy")
    expect(panel(host).get_by_label("Allergies")).to_have_value("kiwi, soy")


def test_an_undo_outlasts_a_lost_connection(corner, host):
    host.goto(corner.stand)
    tap(row(host, "Lotus"), "Seat")
    expect(toast(host)).to_contain_text("Seated")
    host.context.set_offline(True)
    try:
        tap(toast(host), "Undo")
        expect(toast(host)).to_contain_text("No answer came")
        expect(host.get_by_role("alert")).to_contain_text("No connection")
        host.wait_for_event("requestfailed")
    finally:
        host.context.set_offline(False)
    expect(toast(host)).not_to_contain_text("No answer came")
    tap(toast(host), "Undo")
    expect(toast(host)).to_have_text("Undone.")
