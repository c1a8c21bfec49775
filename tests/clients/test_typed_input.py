"""What somebody has typed or chosen is what gets booked or saved, and is never dropped in silence."""

import pytest
from browsing import PHONE, fill, press
from playwright.sync_api import expect
from test_host_settings import open_section, owner_of, submit
from test_second_taps import ADA, corner, details, manage_link, parties


@pytest.fixture
def page(visitor):
    return visitor(PHONE)


def tick_allergy(page, name):
    page.get_by_text("Allergies, diets and needs").tap()
    page.get_by_label(name).check()


def answer_questions(page, agrees):
    """Gives the list that the questions will be added to."""
    asked = []

    def answer(dialog):
        asked.append(dialog.message)
        dialog.accept() if agrees() else dialog.dismiss()

    page.on("dialog", answer)
    return asked


def test_the_old_times_cannot_be_tapped_while_those_of_another_party_load(bistro, page):
    page.goto(corner(bistro))
    # With no content, the browser stays on the old page, as it does on a slow line.
    page.route("**/*party_size=4*", lambda route: route.fulfill(status=204))
    page.get_by_label("Party").select_option("4")
    box = page.locator(".times button").bounding_box()
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    page.unroute("**/*party_size=4*")
    with page.expect_navigation():
        page.get_by_label("Party").select_option("3")
    assert posts == []
    press(page, "7:00 PM")
    expect(page.locator("main")).to_contain_text("3 guests")


def test_a_guests_details_last_through_another_time_and_language(bistro, visitor):
    page = visitor(PHONE, has_touch=True)
    details(page, corner(bistro))
    tick_allergy(page, "Peanuts")
    press(page, "Choose another time")
    press(page, "7:00 PM")
    expect(page.get_by_label("Peanuts")).to_be_visible()
    page.get_by_role("link", name="Deutsch").tap()
    expect(page.locator("html[lang=de] [name=email]")).to_have_value(ADA["Email"])
    with page.expect_navigation():
        page.locator("form button").first.tap()
    assert [party["allergies"] for party in parties(bistro)] == [["peanuts"]]
    assert page.evaluate("sessionStorage.length") == 0


def test_details_that_are_changed_after_back_lead_to_the_booking(bistro, page):
    details(page, corner(bistro))
    submit(page, "Book this table")
    page.go_back()
    fill(page, ADA | {"Last name": "Byron"})
    submit(page, "Book this table")
    expect(page.get_by_role("timer")).to_have_count(0)
    page.get_by_role("link", name="Open what you sent").click()
    expect(page.locator("main")).to_contain_text(str(parties(bistro)[0]["confirmation_number"]))


def test_another_button_asks_before_it_loses_a_new_allergy(bistro, visitor):
    page = visitor(PHONE, has_touch=True)
    page.goto(manage_link(bistro))
    asked = answer_questions(page, lambda: False)
    tick_allergy(page, "Eggs")
    press(page, "Confirm that we are coming")
    with page.expect_navigation():
        page.locator("form[data-asks-to-leave] button").last.tap()
    assert (len(asked), bistro.party("Lovelace")["allergies"]) == (1, ["eggs"])
    submit(page, "Confirm that we are coming")
    assert len(asked) == 1


def test_leaving_settings_asks_about_unsaved_changes_and_back_does_not_show_them(bistro, visitor):
    owner = open_section(bistro, visitor, "policies")
    grace = owner.locator("[name$=grace_minutes]")
    saved, asked = grace.input_value(), answer_questions(owner, lambda: len(asked) > 1)
    grace.fill("25")
    owner.get_by_role("link", name="Shifts").click()
    expect(grace).to_have_value("25")
    with owner.expect_navigation():
        owner.get_by_role("link", name="Shifts").click()
    owner.go_back()
    expect(grace).to_have_value(saved)
    assert len(asked) == 2


def test_set_up_reads_a_countrys_name_and_asks_once_about_a_zone_that_does_not_fit(bistro, visitor):
    owner = owner_of(bistro, visitor())
    owner.goto(f"{bistro.url}/host/new")
    fill(owner, {"Restaurant name": "Eck", "City": "Berlin", "Time zone": "UTC"})
    owner.get_by_label("Country").clear()
    owner.get_by_label("Country").press_sequentially("Germany")
    submit(owner, "Open my booking page")
    expect(owner.locator("small.wrong")).to_contain_text("Berlin is in Europe/Berlin")
    submit(owner, "Open my booking page")
    file = bistro.call("get_venue_file", venue="eck")["file"]
    assert (file["address"]["country"], file["timezone"]) == ("DE", "UTC")
