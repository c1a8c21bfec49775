"""Cards, against localstripe."""

import hmac
import time

import httpx2
import pytest
from browsing import PHONE, fill, press
from conftest import eventually
from nodes import DAY, answer, on, order
from playwright.sync_api import expect
from processor import APPROVED, DECLINES_CHARGES, SECRET, Processor

DEPOSIT = {"deposit": {"per_person": 10, "refundable_until_hours": 24}}
LATE_FEE = {
    "no_show": {"card_from_party_size": 2},
    "cancellation": {"free_until_hours": 720, "fee_per_person": 15},
}


@pytest.fixture(scope="session")
def stripe():
    return Processor()


class Agent:
    def __init__(self, node):
        self.node, self.key = node, node.site.run("key", "create", "--scope", "book")

    def call(self, action, **params):
        return answer(self.node.send(action, params, self.key))[1]

    def ask(self, **more):
        self.payment = self.call("book_reservation", **order(**more))["error"]["payment"]
        return self.payment["payment_url"]

    def booking(self):
        found = self.call("get_payment", payment_id=self.payment["payment_id"])
        return found["state"] == "done" and {"confirmation_number": found["confirmation_number"]}


def pay(url, number=APPROVED):
    """Pays, and closes the browser before it goes back. Returns where it would have gone."""
    hosted = httpx2.post(url, data={}).headers["Location"]
    return httpx2.post(hosted, data={"number": number}).headers["Location"]


def states(node):
    return [charge["state"] for charge in node.call("list_charges", venue=7)[1]["charges"]]


def test_a_guest_pays_a_deposit_on_the_way_through_the_booking_page(site, stripe, visitor):
    node, page = stripe.serve(site.open_restaurant(**DEPOSIT)), visitor(PHONE)
    page.goto(f"http://{node.address}/r/corner?date={DAY}&party_size=3")
    page.get_by_role("button", name="19:00").click()
    fill(page, {"First name": "Ada", "Last name": "Byron", "Email": "ada@example.com"})
    page.get_by_role("button", name="Book").click()
    page.get_by_role("link", name="See the terms").click()
    expect(page.get_by_text("is paid in advance")).to_contain_text("30.00")
    page.get_by_role("button", name="Pay").click()
    fill(page, {"Card number": APPROVED})
    press(page, "Pay")
    expect(page.get_by_text("Your table is booked")).to_be_visible()
    page.get_by_role("link", name="Change, cancel").click()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    assert (stripe.money(), len(node.booked())) == ([3000], 1)
    assert not any(
        APPROVED.encode() in file.read_bytes() for file in site.folder.glob("maitre.db*")
    )


@on("file", "postgres")
def test_a_webhook_makes_the_booking_and_cancelling_refunds_it(site, stripe):
    agent = Agent(stripe.serve(site.open_restaurant(**DEPOSIT)))
    pay(agent.ask())
    agent.call("cancel_reservation", **eventually(agent.booking))
    eventually(lambda: states(agent.node) == ["succeeded"] * 2)
    assert stripe.money() == [2000, -2000]
    site.run("check")


def test_a_webhook_counts_only_if_signed_and_once_however_it_comes(site, stripe):
    agent = Agent(stripe.serve(site.open_restaurant(**DEPOSIT), sends_webhooks=False))

    def hook(body, secret=SECRET, age=0):
        sent = int(time.time()) - age
        signature = hmac.new(secret.encode(), f"{sent}.{body}".encode(), "sha256").hexdigest()
        headers = {"Stripe-Signature": f"t={sent},v1={signature}"}
        url = f"http://{agent.node.address}/webhooks/stripe"
        return httpx2.post(url, content=body, headers=headers).status_code

    url = agent.ask()
    httpx2.post(url, data={})
    early = stripe.event()
    assert (hook(early.replace('"open"', '"complete"')), agent.booking()) == (200, False)
    pay(url)
    assert (hook(stripe.event(), secret="other"), hook(stripe.event(), age=600)) == (400, 400)
    assert [hook(body) for body in [stripe.event(), stripe.event(), early]] == [200] * 3
    assert agent.booking()
    assert (stripe.money(), states(agent.node), len(agent.node.booked())) == (
        [2000],
        ["succeeded"],
        1,
    )


def test_a_fee_whose_answer_is_lost_in_a_crash_is_charged_once(site, stripe):
    agent = Agent(stripe.serve(site.open_restaurant(**LATE_FEE)))
    httpx2.get(pay(agent.ask()))
    assert stripe.money() == []
    stripe.answers_to_lose = 1
    agent.call("cancel_reservation", accept_fee=3000, **(booking := agent.booking()))
    eventually(stripe.money)
    agent.node.kill()
    node = site.serve()
    eventually(lambda: states(node) == ["succeeded"])
    keys = [key for path, key in stripe.requests if path == "/v1/payment_intents"]
    assert (stripe.money(), len(keys), len(set(keys))) == ([3000], 2, 1)
    node.call("modify_reservation", waive_fee=True, **booking)
    eventually(lambda: stripe.money() == [3000, -3000])


def test_a_declined_fee_leaves_the_cancellation_and_is_shown_to_staff(site, stripe):
    agent = Agent(stripe.serve(site.open_restaurant(**LATE_FEE)))
    httpx2.get(pay(agent.ask(), DECLINES_CHARGES))
    assert (
        agent.call("cancel_reservation", accept_fee=3000, **agent.booking())["state"] == "cancelled"
    )
    eventually(lambda: states(agent.node) == ["failed"])
    assert stripe.money() == []


def test_credit_is_bought_by_card(site, stripe):
    agent = Agent(stripe.serve(site.open_restaurant(), "--action-price", "0.05"))
    assert agent.call("get_venue", venue=7)["error"]["code"] == "payment_required"
    httpx2.get(pay(agent.call("buy_credit")["payment_url"]))
    assert agent.call("get_venue", venue=7)["name"] == "The Corner"
    assert (agent.call("get_ledger")["balance"]["amount_minor"], stripe.money()) == (495, [500])
