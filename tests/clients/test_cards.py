"""Cards, against localstripe."""

import re

import httpx2
import pytest
from browsing import PHONE, fill, press
from conftest import eventually
from nodes import DAY, answer, on, order
from playwright.sync_api import expect
from processor import APPROVED, DECLINES_CHARGES, NEEDS_AUTHENTICATION, pay

DEPOSIT = {"deposit": {"per_person": 10, "refundable_until_hours": 24}}
LATE_FEE = {
    "no_show": {"card_from_party_size": 2},
    "cancellation": {"free_until_hours": 720, "fee_per_person": 15},
}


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
    press(page, "Pay 30.00 USD")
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

    def hook(session, **signing):
        return stripe.tell(agent.node, "checkout.session.completed", session, **signing)

    url = agent.ask()
    httpx2.post(url, data={})
    [session] = stripe.sessions.values()
    early = dict(session)
    assert (hook(early | {"status": "complete"}), agent.booking()) == (200, False)
    pay(url)
    assert (hook(session, secret="other"), hook(session, age=600)) == (400, 400)
    assert [hook(sent) for sent in [session, session, early]] == [200] * 3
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


def mail_kinds(node, to):
    mails = node.call("list_mail", to=to)[1]["deliveries"][::-1]
    return [mail["kind"] for mail in mails if mail["kind"] != "reminder"]


def cards_status(node):
    components = httpx2.get(f"http://{node.address}/status").json()["components"]
    return next(found for found in components if found["name"] == "cards")


def retry_failed_refund(node):
    """Tries twice, and returns both statuses."""
    [failed] = node.call("get_service", venue=7)[1]["charges_in_trouble"]
    return [node.call("retry_refund", charge_id=failed["charge_id"])[0] for _ in range(2)]


def book_with_deposit(site, stripe, **serving):
    restaurant = site.open_restaurant(email="host@example.com", **DEPOSIT)
    agent = Agent(stripe.serve(restaurant, **serving))
    httpx2.get(pay(agent.ask()))
    booking = agent.booking()
    return agent, booking, agent.call("get_reservation", **booking)["email"]


@on("file", "postgres")
@pytest.mark.parametrize("by_webhook", [True, False])
def test_a_refund_that_fails_later_is_told_to_all_and_can_be_made_again(site, stripe, by_webhook):
    agent, booking, email = book_with_deposit(site, stripe, sends_webhooks=False)
    agent.call("cancel_reservation", **booking)
    eventually(lambda: states(agent.node) == ["succeeded"] * 2)
    refund = stripe.newest("refund")
    refund.status, refund.failure_reason = "failed", "expired_or_canceled_card"
    for _ in range(2 if by_webhook else 0):
        assert stripe.tell(agent.node, "refund.failed", refund._export()) == 200
    eventually(lambda: states(agent.node) == ["failed", "succeeded"])
    assert mail_kinds(agent.node, email) == ["booked", "cancelled", "refunded", "refund_failed"]
    assert mail_kinds(agent.node, "host@example.com") == ["booked", "cancelled", "refund_failed"]
    link = f"manage/{booking['confirmation_number']}/{agent.payment['manage_token']}"
    page = httpx2.get(f"http://{agent.node.address}/{link}").text
    assert "A refund of 20.00 USD failed" in page and "sent back" not in page
    assert retry_failed_refund(agent.node) == [200, 409]
    eventually(lambda: stripe.money() == [2000, -2000])
    assert "failed" not in httpx2.get(f"http://{agent.node.address}/{link}").text


def test_the_failed_refund_of_a_payment_that_bought_nothing_can_be_made_again(site, stripe):
    agent = Agent(stripe.serve(site.open_restaurant(**DEPOSIT)))
    # With no key, the same booking sent twice gets two links.
    twice = order()
    url = f"http://{agent.node.address}/api/actions/book_reservation"
    links = [httpx2.post(url, json=twice).json()["error"]["payment_url"] for _ in range(2)]
    stripe.refusals["/v1/refunds"] = {
        "status": 400,
        "message": "No",
        "code": "balance_insufficient",
    }
    for link in links:
        httpx2.get(pay(link))
    eventually(lambda: "failed" in states(agent.node))
    stripe.refusals.clear()
    assert retry_failed_refund(agent.node) == [200, 409]
    eventually(lambda: stripe.money() == [2000, 2000, -2000])


def test_a_refund_waits_for_a_key_that_works_and_status_says_why(site, stripe):
    agent, booking, _ = book_with_deposit(site, stripe)
    expired = "Expired API Key provided: sk_test_12345"
    stripe.refusals["/v1/refunds"] = {"status": 401, "message": expired}
    agent.call("cancel_reservation", **booking)
    eventually(lambda: "Expired API Key" in str(cards_status(agent.node)))
    assert "sk_test_12345" not in str(cards_status(agent.node))
    stripe.refusals.clear()
    eventually(lambda: stripe.money() == [2000, -2000])
    eventually(lambda: cards_status(agent.node)["is_up"])


def test_a_checkout_that_stripe_refuses_shows_at_status_until_one_opens(site, stripe):
    agent = Agent(stripe.serve(site.open_restaurant(**DEPOSIT)))
    message = "Your account cannot currently make live charges."
    stripe.refusals["/v1/checkout/sessions"] = {"status": 400, "message": message}
    url = agent.ask()
    assert "Nothing was charged" in httpx2.post(url, data={}).text
    assert message in str(cards_status(agent.node))
    stripe.refusals.clear()
    pay(url)
    assert cards_status(agent.node)["is_up"]


def test_a_disputed_payment_is_not_refunded_until_the_dispute_is_won(site, stripe):
    agent, booking, _ = book_with_deposit(site, stripe)
    payment = stripe.newest("payment_intent").id
    opened = {"object": "dispute", "id": "du_1", "payment_intent": payment}
    opened["status"] = "needs_response"
    stripe.tell(agent.node, "charge.dispute.created", opened)
    agent.call("cancel_reservation", **booking)
    assert states(agent.node) == ["disputed"]
    assert "disputed" in agent.node.call("refund_payment", **booking)[1]["error"]["message"]
    # A node that starts finds the outcome by asking.
    stripe.disputes.append(opened | {"status": "won"})
    agent.node.kill()
    node = site.serve()
    eventually(lambda: states(node) == ["succeeded"] * 2)
    stripe.tell(node, "charge.dispute.created", opened)
    assert (states(node), stripe.money()) == (["succeeded"] * 2, [2000, -2000])
    told = mail_kinds(node, "host@example.com")
    assert told == ["booked", "disputed", "cancelled", "dispute_won"]


def test_a_deposit_whose_dispute_is_lost_no_longer_counts_as_paid(site, stripe):
    agent, booking, _ = book_with_deposit(site, stripe)
    lost = {"object": "dispute", "id": "du_1", "status": "lost"}
    lost["payment_intent"] = stripe.newest("payment_intent").id
    stripe.tell(agent.node, "charge.dispute.closed", lost)
    assert "prepayment" not in agent.call("get_reservation", **booking)["terms"]
    agent.call("cancel_reservation", **booking)
    assert states(agent.node) == ["disputed"]


def test_a_fee_that_needs_authentication_is_paid_at_a_link(site, stripe):
    agent = Agent(stripe.serve(site.open_restaurant(**LATE_FEE)))
    httpx2.get(pay(agent.ask()))
    stripe.newest("payment_method")._card_number = NEEDS_AUTHENTICATION
    email = agent.call("cancel_reservation", accept_fee=3000, **agent.booking())["email"]

    def link():
        [last, *_] = agent.node.call("list_mail", to=email)[1]["deliveries"]
        return re.search(r"http\S+/pay/\S+", last.get("text") or "")

    url = eventually(link).group()
    assert "Pay 30.00 USD" in httpx2.get(url).text
    assert "The fee is paid" in httpx2.get(pay(url)).text
    assert (stripe.money(), states(agent.node)) == ([3000], ["succeeded", "failed"])


def test_credit_that_was_bought_in_one_currency_is_never_spent_in_another(site, stripe):
    agent = Agent(stripe.serve(site.open_restaurant(), "--action-price", "0.05"))
    httpx2.get(pay(agent.call("buy_credit")["payment_url"]))
    yen = ["--action-price", "5", "--action-currency", "JPY", "--credit-block", "500"]
    assert "must stay USD" in site.attempt("serve", "--listen", "127.0.0.1:0", *yen).stderr


def test_a_venue_with_its_own_account_is_paid_into_it_and_refunds_from_it(site, stripe):
    node = stripe.serve(site.open_restaurant(**DEPOSIT | LATE_FEE, stripe_account="acct_1Own"))
    agent, own = Agent(node), {"destination": "acct_1Own"}
    pay(agent.ask())
    booked = eventually(agent.booking)
    agent.call("cancel_reservation", **booked, accept_fee=3000)
    eventually(lambda: states(node) == ["succeeded"] * 2)
    # What was paid into an account is refunded from it, even once the venue has none.
    site.open_restaurant(**LATE_FEE)
    node.call("refund_payment", **booked)
    eventually(lambda: states(node) == ["succeeded"] * 4)
    assert stripe.money() == [2000, 1000, -1000, -2000]
    _, session, fee, *refunds = [form for _, form in stripe.forms]
    for payment in [session["payment_intent_data"], fee]:
        assert (payment["on_behalf_of"], payment["transfer_data"]) == ("acct_1Own", own)
    assert [refund["reverse_transfer"] for refund in refunds] == ["true"] * 2


def test_a_card_that_is_only_left_is_set_up_for_the_venues_own_account(site, stripe):
    agent = Agent(stripe.serve(site.open_restaurant(**LATE_FEE, stripe_account="acct_1Own")))
    pay(agent.ask())
    eventually(agent.booking)
    assert stripe.forms[-1][1]["setup_intent_data"]["on_behalf_of"] == "acct_1Own"


@on("file", "postgres")
def test_a_requested_payment_is_taken_once_and_an_outdated_one_goes_back(site, stripe):
    node = stripe.serve(site.open_restaurant(**DEPOSIT))
    first = node.call("book_reservation", **order(), due_hours=24)[1]
    booked = {"confirmation_number": first["confirmation_number"]}
    left_open = httpx2.post(first["payment_url"], data={}).headers["Location"]
    node.call("modify_reservation", **booked, party_size=3)
    pay(node.call("create_payment_link", **booked)[1]["payment_url"])
    eventually(lambda: "receipt" in node.call("get_reservation", **booked)[1])
    httpx2.post(left_open, data={"number": APPROVED})
    eventually(lambda: stripe.money() == [3000, 2000, -2000])
    site.run("check")
