"""localstripe on loopback, with the two things of Stripe's that it lacks: Checkout, and idempotency keys."""

import asyncio
import json
import threading

from aiohttp import web
from localstripe import resources, server, webhooks

APPROVED, DECLINES_CHARGES = "4242424242424242", "4000000000000341"
SECRET = "whsec_test"

resources.Store.dump_to_disk = lambda store: None


class Processor:
    def __init__(self):
        self.sessions, self.answers, self.requests, self.answers_to_lose = {}, {}, [], 0
        app = server.app
        app.middlewares.insert(0, self.front)
        app.router.add_post("/v1/checkout/sessions", self.open_session)
        app.router.add_get("/v1/checkout/sessions/{id}", self.read_session)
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

    @web.middleware
    async def front(self, request, handler):
        if request.path.startswith("/hosted/"):
            return await self.hosted_page(request)
        if request.method != "POST":
            return await handler(request)
        key = request.headers["Idempotency-Key"]
        self.requests.append((request.path, key))
        if key not in self.answers:
            self.answers[key] = await handler(request)
        if self.answers_to_lose:
            self.answers_to_lose -= 1
            return web.Response(status=500)
        first = self.answers[key]
        return web.Response(status=first.status, body=first.body, content_type="application/json")

    async def open_session(self, request):
        asked, name = await server.get_post_data(request), f"cs_{resources.random_id(14)}"
        self.sessions[name] = asked | {
            "id": name,
            "status": "open",
            "url": f"{self.url}/hosted/{name}",
        }
        return web.json_response(self.sessions[name])

    async def read_session(self, request):
        return web.json_response(self.sessions[request.match_info["id"]])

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
                customer=session["customer"], **session["setup_intent_data"]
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

    def event(self):
        """The body of a webhook for the newest session."""
        session = list(self.sessions.values())[-1]
        return json.dumps({"type": "checkout.session.completed", "data": {"object": session}})
