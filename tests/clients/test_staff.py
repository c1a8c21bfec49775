"""Staff in Settings: roles at two restaurants, and what ends when a manager leaves."""

import httpx2
from browsing import PASSWORD, fill, press
from playwright.sync_api import expect


def row(page, text):
    return page.get_by_role("row").filter(has_text=text)


def make_key(bistro, manager, name):
    manager.goto(f"{bistro.stand}/settings/keys")
    fill(manager, {"What it is for": name})
    press(manager, "Make the key")
    return manager.locator(".secret code").inner_text()


def works(bistro, key):
    headers = {"Authorization": f"Bearer {key}"}
    return httpx2.get(f"{bistro.url}/v2/restaurants", headers=headers).is_success


def test_a_managers_keys_end_with_their_job_unless_they_are_taken_over(bistro, visitor):
    heir, kim, lee = (bistro.staff(visitor(), name) for name in ["Sam", "Kim", "Lee"])
    till, site = make_key(bistro, kim, "Till"), make_key(bistro, lee, "Website")
    heir.goto(f"{bistro.stand}/settings/staff")
    row(heir, "kim@").get_by_text("Remove").click()
    expect(row(heir, "kim@").get_by_text("This also ends the 1 key")).to_be_visible()
    row(heir, "kim@").get_by_role("checkbox").check()
    press(row(heir, "kim@"), "End this access")
    expect(row(heir, "kim@")).to_have_count(0)
    row(heir, "lee@").get_by_text("Change role").click()
    row(heir, "lee@").get_by_label("New role").select_option("host")
    with heir.expect_navigation():
        press(row(heir, "lee@"), "Save the role")
    assert (works(bistro, till), works(bistro, site)) == (True, False)
    assert lee.goto(f"{bistro.stand}/settings/keys").status == 403
    assert "sign-in" in kim.goto(bistro.stand).url
    heir.goto(f"{bistro.stand}/settings/keys")
    expect(row(heir, "Till")).to_contain_text("Ends with Sam")
    heir.goto(f"{bistro.stand}/settings/audit")
    for did, to in [("revoke key", "Kim"), ("create key", "Website"), ("invite staff", "Lee")]:
        expect(row(heir, did).filter(has_text=to)).to_have_count(1)


def test_one_sign_in_opens_two_restaurants_each_in_its_own_role(bistro, visitor):
    file = bistro.call("get_venue_file", venue=1234)["file"]
    bistro.call("apply_venues", venues=[file | {"rid": 77, "key": "annex", "name": "Annex"}])
    bistro.staff(visitor())
    bistro.call("invite_staff", email="sam@example.com", scope="host", venues=["annex"])
    page, annex = visitor(), f"{bistro.url}/host/v/annex"
    page.goto(f"{bistro.url}/host")
    fill(page, {"Email": "sam@example.com", "Password": PASSWORD})
    press(page, "Sign in")
    page.get_by_role("link", name="Annex").click()
    page.wait_for_url(annex)
    expect(page.get_by_role("link", name="Settings")).to_have_count(0)
    for path in ["settings/staff", "settings/import", "export/guests.csv"]:
        statuses = [page.request.get(f"{home}/{path}").status for home in [bistro.stand, annex]]
        assert statuses == [200, 403], path


def test_a_proxy_that_is_not_trusted_is_logged(server):
    httpx2.get(f"{server.url}/api/actions", headers={"X-Forwarded-For": "192.0.2.7"})
    assert b"--trusted-proxy" in next(
        line for line in server.process.stderr if b"X-Forwarded-For" in line
    )
