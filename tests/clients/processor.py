"""localstripe on loopback, with what it lacks of Stripe: Checkout, idempotency keys and disputes.

Each request is also checked against the parameters of Stripe's own client, for the version that it names.
"""

import asyncio
import hmac
import json
import threading
import time
import typing

import httpx2
import pytest
import stripe as stripe_client
from aiohttp import web
from localstripe import resources, server, webhooks

APPROVED, DECLINES_CHARGES = "4242424242424242", "4000000000000341"
NEEDS_AUTHENTICATION = "4000002760003184"
SECRET = "whsec_test"
PARAMETERS = {
    "/v1/customers": stripe_client.params.CustomerCreateParams,
    "/v1/checkout/sessions": stripe_client.params.checkout.SessionCreateParams,
    "/v1/payment_intents": stripe_client.params.PaymentIntentCreateParams,
    "/v1/refunds": stripe_client.params.RefundCreateParams,
}

resources.Store.dump_to_disk = lambda store: None


def refusal(status, message, **more):
    return web.json_response({"error": {"message": message, **more}}, status=status)


def unknown_parameters(shape, sent):
    """The names in `sent`, at any depth, that one of the client's typed dicts does not have."""
    if typing.is_typeddict(shape):
        fields = typing.get_type_hints(shape)
        known = [unknown_parameters(fields[name], sent[name]) for name in sent if name in fields]
        return [name for name in sent if name not in fields] + [n for names in known for n in names]
    items = sent if isinstance(sent, list) else [sent]
    inner = [part for part in typing.get_args(shape) if typing.is_typeddict(part)]
    return [name for part in inner for item in items for name in unknown_parameters(part, item)]


def without_connect(asked):
    """localstripe has no Connect. Gives the parameters that it does know."""
    connect = ["on_behalf_of", "transfer_data", "reverse_transfer"]
    return {name: value for name, value in asked.items() if name not in connect}


class Processor:
    def __init__(self):
        self.sessions, self.answers, self.requests, self.answers_to_lose = {}, {}, [], 0
        self.disputes, self.refusals, self.forms = [], {}, []
        app = server.app
        app.middlewares.insert(0, self.front)
        app.router.add_post("/v1/checkout/sessions", self.open_session)
        app.router.add_get("/v1/checkout/sessions/{id}", self.read_session)
        app.router.add_get("/v1/disputes", self.list_disputes)
        self.loop, runner = asyncio.new_event_loop(), web.AppRunner(app)
        self.loop.run_until_complete(runner.setup())
        self.loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        threading.Thread(target=self.loop.run_forever, daemon=True).start()

    def serve(self, site, *options, sends_webhooks=True):
        self.forget()
        site.settings |= {
            "MAITRE_STRIPE_URL": self.url,
            "MAITRE_STRIPE_KEY": "sk_test_12345",
            "MAITRE_STRIPE_WEBHOOK_SECRET": SECRET,
        }
        node = site.serve(*options)
        if sends_webhooks:
            webhooks.register_webhook("m", f"http://{node.address}/webhooks/stripe", SECRET, None)
        return node

    def forget(self):
        for kept in [resources.store, webhooks._webhooks, self.sessions, self.requests]:
            kept.clear()
        self.disputes, self.refusals, self.forms = [], {}, []

    @web.middleware
    async def front(self, request, handler):
        if request.path.startswith("/hosted/"):
            return await self.hosted_page(request)
        if request.method != "POST":
            return await handler(request)
        if refused := self.refusals.get(request.path):
            return refusal(**refused)
        assert request.headers["Stripe-Version"] == stripe_client.api_version
        asked = await server.get_post_data(request)
        assert not unknown_parameters(PARAMETERS[request.path], asked)
        self.forms.append((request.path, asked))
        key = request.headers["Idempotency-Key"]
        self.requests.append((request.path, key))
        if key not in self.answers:
            self.answers[key] = await self.answer(request, asked, handler)
        if self.answers_to_lose:
            self.answers_to_lose -= 1
            return web.Response(status=500)
        first = self.answers[key]
        return web.Response(status=first.status, body=first.body, content_type="application/json")

    async def answer(self, request, asked, handler):
        if without_connect(asked) == asked:
            return await handler(request)
        kind = {"/v1/payment_intents": resources.PaymentIntent, "/v1/refunds": resources.Refund}
        return web.json_response(kind[request.path]._api_create(**without_connect(asked))._export())

    async def open_session(self, request):
        asked, name = await server.get_post_data(request), f"cs_{resources.random_id(14)}"
        # As on an account that has Managed Payments on by default.
        if asked.get("managed_payments") != {"enabled": "false"}:
            return refusal(400, "payment_method_types cannot be used with Managed Payments")
        self.sessions[name] = asked | {
            "id": name,
            "status": "open",
            "url": f"{self.url}/hosted/{name}",
        }
        return web.json_response(self.sessions[name])

    async def read_session(self, request):
        return web.json_response(self.sessions[request.match_info["id"]])

    async def list_disputes(self, request):
        return web.json_response({"object": "list", "data": self.disputes})

    async def hosted_page(self, request):
        if request.method == "GET":
            form = "<form method=post><label>Card number <input name=number></label><button>Pay</button></form>"
            return web.Response(text=form, content_type="text/html")
        session, number = (
            self.sessions[request.path.split("/")[-1]],
            (await request.post())["number"],
        )
        card = {"number": number, "exp_month": "4", "exp_year": "2040", "cvc": "123"}
        method = resources.PaymentMethod(type="card", card=card)
        resources.PaymentMethod._api_attach(method.id, customer=session["customer"])
        if session["mode"] == "setup":
            intent = resources.SetupIntent(
                customer=session["customer"], **without_connect(session["setup_intent_data"])
            )
            session["setup_intent"] = intent._api_confirm(intent.id, payment_method=method.id).id
        else:
            price = session["line_items"][0]["price_data"]
            session["payment_intent"] = resources.PaymentIntent._api_create(
                amount=price["unit_amount"],
                currency=price["currency"],
                customer=session["customer"],
                payment_method=method.id,
                metadata=session["payment_intent_data"]["metadata"],
                confirm=True,
            ).id
        session["status"] = "complete"
        return web.Response(status=303, headers={"Location": session["success_url"]})

    def money(self):
        """What really moved, oldest first. A refund is negative."""
        signs = {"charge": 1, "refund": -1}
        moves = [move for move in list(resources.store.values()) if move.object in signs]
        return [signs[move.object] * move.amount for move in moves if move.status == "succeeded"]

    def newest(self, kind):
        return [found for found in list(resources.store.values()) if found.object == kind][-1]

    def tell(self, node, kind, subject, secret=SECRET, age=0):
        """Sends a signed webhook, and returns the status of its answer."""
        body = json.dumps({"type": kind, "data": {"object": subject}})
        sent = int(time.time()) - age
        signature = hmac.new(secret.encode(), f"{sent}.{body}".encode(), "sha256").hexdigest()
        headers = {"Stripe-Signature": f"t={sent},v1={signature}"}
        url = f"http://{node.address}/webhooks/stripe"
        return httpx2.post(url, content=body, headers=headers).status_code


@pytest.fixture(scope="session")
def stripe():
    return Processor()


def pay(url, number=APPROVED):
    """Pays, and closes the browser before it goes back. Returns where it would have gone."""
    hosted = httpx2.post(url, data={}).headers["Location"]
    return httpx2.post(hosted, data={"number": number}).headers["Location"]
