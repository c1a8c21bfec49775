"""Paying for actions: the official x402 client, and a ledger under load and crashes."""

import base64
import collections
import http.client
import http.server
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx2
import jwt
import pytest
from conftest import eventually
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519
from eth_account import Account
from eth_account.messages import encode_typed_data
from mcp import Client
from nodes import answer, on, order
from x402 import x402Client, x402ClientSync
from x402.http import decode_payment_required_header, encode_payment_signature_header
from x402.http.clients import x402HttpxClient
from x402.mcp.client import x402MCPSession
from x402.mechanisms.evm import EthAccountSigner
from x402.mechanisms.evm.exact.register import register_exact_evm_client

PAYER, PAYEE = Account.from_key(b"\1" * 32), Account.from_key(b"\2" * 32).address
TRANSFER = {
    "from": "address",
    "to": "address",
    "value": "uint256",
    "validAfter": "uint256",
    "validBefore": "uint256",
    "nonce": "bytes32",
}


def is_valid(payload, wanted):
    """As the token's contract judges an EIP-3009 transfer."""
    given = payload["authorization"]
    given = {
        name: int(given[name]) if kind == "uint256" else given[name]
        for name, kind in TRANSFER.items()
    }
    domain = wanted["extra"] | {
        "chainId": int(wanted["network"].split(":")[1]),
        "verifyingContract": wanted["asset"],
    }
    types = {
        "TransferWithAuthorization": [
            {"name": name, "type": kind} for name, kind in TRANSFER.items()
        ]
    }
    signer = Account.recover_message(
        encode_typed_data(domain, types, given), signature=payload["signature"]
    )
    is_as_asked = (given["to"], given["value"]) == (wanted["payTo"], int(wanted["amount"]))
    return (
        signer == given["from"]
        and is_as_asked
        and given["validAfter"] < time.time() < given["validBefore"]
    )


class Facilitator(http.server.ThreadingHTTPServer):
    """It does not remember nonces, so that a payment used twice would show."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            payload, wanted = asked["paymentPayload"]["payload"], asked["paymentRequirements"]
            verdict = {"isValid": is_valid(payload, wanted)}
            self.server.calls.append((self.path, self.headers["Authorization"]))
            status = 200
            if self.path == "/settle" and self.server.answers:
                self.server.may_answer.wait()
                status, verdict = self.server.answers.pop(0)
            elif self.path == "/settle":
                success = verdict["isValid"] and self.server.settles
                self.server.settled += [payload["authorization"]["nonce"]] * success
                verdict = {
                    "success": success,
                    "transaction": "0xabc" * success,
                    "network": wanted["network"],
                }
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(verdict).encode())

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.settled, self.settles, self.calls = [], True, []
        # Answers to /settle that a test has set, each given once `may_answer` is.
        self.answers, self.may_answer = [], threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()


@pytest.fixture
def shop(site):
    with Facilitator() as facilitator:
        options = [
            "--x402-facilitator",
            f"http://127.0.0.1:{facilitator.server_port}",
            "--x402-pay-to",
            PAYEE,
        ]
        node = site.open_restaurant().serve("--action-price", "0.05", *options)
        yield SimpleNamespace(node=node, url=f"http://{node.address}", facilitator=facilitator)
        facilitator.shutdown()


def wallet(kind=x402Client):
    return register_exact_evm_client(kind(), EthAccountSigner(PAYER))


def ledger(node, **filters):
    return node.call("get_ledger", limit=1000, **filters)[1]["entries"]


def book(shop, sent, payment=None):
    headers = {"PAYMENT-SIGNATURE": encode_payment_signature_header(payment)} if payment else {}
    return httpx2.post(f"{shop.url}/api/actions/book_reservation", json=sent, headers=headers)


def new_payment(shop):
    demand = decode_payment_required_header(book(shop, order()).headers["PAYMENT-REQUIRED"])
    return wallet(x402ClientSync).create_payment_payload(demand)


@pytest.mark.anyio
async def test_the_official_client_pays_over_http(shop):
    assert httpx2.get(f"{shop.url}/pricing").json()["x402"]["amount"] == "50000"
    assert httpx2.get(f"{shop.url}/r/corner").status_code == 200
    async with x402HttpxClient(wallet()) as client:
        reply = await client.post(
            f"{shop.url}/api/execute", json={"action": "book_reservation", "params": order()}
        )
    assert reply.json()["billing"]["charged"]["amount_minor"] == 5, reply.text
    assert json.loads(base64.b64decode(reply.headers["PAYMENT-RESPONSE"]))["success"]
    assert (len(shop.node.booked()), len(shop.facilitator.settled)) == (1, 1)
    assert [(entry["kind"], entry["reference"]) for entry in ledger(shop.node)] == [
        ("settled", "0xabc")
    ]


@pytest.mark.anyio
async def test_the_official_client_pays_over_mcp(shop):
    async with Client(f"{shop.url}/mcp") as client:

        async def call_tool(name, arguments, meta=None, **_):
            """x402 reads a result by the names that the first MCP SDK gave its fields."""
            result = await client.call_tool(name, arguments, meta=meta)
            return SimpleNamespace(**result.model_dump(by_alias=True), meta=result.meta)

        result = await x402MCPSession(SimpleNamespace(call_tool=call_tool), wallet()).call_tool(
            "book_reservation", order()
        )
    assert (result.is_error, result.payment_made, result.payment_response.success) == (
        False,
        True,
        True,
    )
    assert (len(shop.node.booked()), len(shop.facilitator.settled)) == (1, 1)


@on("file", "postgres")
def test_a_payment_buys_one_action_that_succeeds_and_its_replays(shop):
    payment, orders = new_payment(shop), [order(day) for day in range(6)]
    assert (book(shop, order(time="03:00"), payment).status_code, shop.facilitator.settled) == (
        409,
        [],
    )
    with ThreadPoolExecutor(6) as pool:
        statuses = list(pool.map(lambda sent: book(shop, sent, payment).status_code, orders))
    assert sorted(statuses) == [200] + [402] * 5
    assert book(shop, orders[statuses.index(200)], payment).status_code == 200
    assert (len(shop.node.booked()), len(shop.facilitator.settled), len(ledger(shop.node))) == (
        1,
        1,
        1,
    )


def test_a_forged_payment_buys_nothing(shop):
    payment = new_payment(shop)
    payment.payload["authorization"]["from"] = PAYEE
    assert (book(shop, order(), payment).status_code, shop.node.booked()) == (402, [])


def test_a_failed_settlement_keeps_the_booking_and_records_a_debt(shop):
    shop.facilitator.settles = False
    assert (book(shop, order(), new_payment(shop)).status_code, len(shop.node.booked())) == (200, 1)
    assert [entry["kind"] for entry in ledger(shop.node)] == ["debt"]


PAID = (200, {"success": True, "transaction": "0xabc"})
BROADCAST = (400, {"success": False, "errorReason": "settlement_pending", "transaction": "0xabc"})


@on("file", "postgres")
@pytest.mark.parametrize(
    ("answers", "kind"),
    [
        ([PAID], "settled"),
        ([BROADCAST, PAID], "settled"),
        ([BROADCAST, BROADCAST], "pending"),
        ([(502, {"errorType": "bad_gateway"})], "pending"),
        ([(400, {"success": False, "errorReason": "insufficient_funds"})], "debt"),
    ],
)
def test_a_settlement_is_a_debt_only_once_it_is_known_to_have_failed(shop, answers, kind):
    shop.facilitator.answers += answers
    with ThreadPoolExecutor(1) as pool:
        reply = pool.submit(book, shop, order(), new_payment(shop))
        [waiting] = eventually(lambda: ledger(shop.node))
        shop.facilitator.may_answer.set()
    assert (waiting["kind"], reply.result().status_code) == ("pending", 200)
    assert ([entry["kind"] for entry in ledger(shop.node)], shop.facilitator.answers) == (
        [kind],
        [],
    )


@pytest.mark.parametrize("form", ["Ed25519", "PKCS8", "TraditionalOpenSSL"])
def test_a_coinbase_key_signs_a_token_for_each_call(site, request, form):
    if form == "Ed25519":
        key, algorithm = ed25519.Ed25519PrivateKey.generate(), "EdDSA"
        secret = base64.b64encode(key.private_bytes_raw() + key.public_key().public_bytes_raw())
    else:
        key, algorithm = ec.generate_private_key(ec.SECP256R1()), "ES256"
        layout = serialization.Encoding.PEM, getattr(serialization.PrivateFormat, form)
        secret = key.private_bytes(*layout, serialization.NoEncryption()).replace(b"\n", b"\\n")
    site.settings |= {"MAITRE_X402_KEY_ID": "key-1", "MAITRE_X402_KEY": secret.decode()}
    shop, nonces = request.getfixturevalue("shop"), set()
    assert book(shop, order(), new_payment(shop)).status_code == 200
    for path, header in shop.facilitator.calls:
        token = header.removeprefix("Bearer ")
        signed = jwt.decode_complete(token, key.public_key(), [algorithm], issuer="cdp")
        assert signed["payload"]["uris"] == [f"POST 127.0.0.1:{shop.facilitator.server_port}{path}"]
        assert signed["header"]["kid"] == signed["payload"]["sub"] == "key-1"
        nonces.add(signed["header"]["nonce"])
    assert len(nonces) == 2


@on("file", "postgres")
@pytest.mark.parametrize("seed", [1, 2])
def test_the_ledger_balances_through_races_retries_and_crashes(site, seed):
    dice, priced = random.Random(seed), ["--action-price", "0.05"]
    nodes = [site.open_restaurant(tables=2).serve(*priced), site.serve(*priced)]
    keys = [nodes[0].call("create_key", scope="book")[1] for _ in range(3)]
    granted = {key["id"]: dice.randrange(40, 250) for key in keys}
    for account, amount in granted.items():
        nodes[0].call("grant_credit", account=account, amount_minor=amount)
    orders = [(dice.choice(keys), order(dice.randrange(60))) for _ in range(150)]
    # Each order is sent twice, to either node, and again for as long as it gets no answer.
    sends, answered = [(*sent, dice.randrange(2)) for sent in orders for _ in range(2)], []

    def send(key, sent, node):
        def attempt():
            try:
                reply = answer(nodes[node].send("book_reservation", sent, key["key"]))
            except (OSError, http.client.HTTPException):
                return None
            return reply[0] != 503 and reply

        answered.append((key["id"], *eventually(attempt)))

    with ThreadPoolExecutor(8) as pool:
        sending = [pool.submit(send, *each) for each in sends]
        for count in sorted(dice.sample(range(200), 4)):
            eventually(lambda count=count: len(answered) >= count)
            nodes[victim := dice.randrange(2)].kill()
            nodes[victim] = site.serve(*priced)
        for each in sending:
            each.result()
    assert {status for _, status, _ in answered} == {200, 402, 409}
    told = {
        (account, body["confirmation_number"])
        for account, status, body in answered
        if status == 200
    }
    assert sorted(number for _, number in told) == sorted(number for _, number in nodes[0].booked())
    for account, bookings in collections.Counter(account for account, _ in told).items():
        left = nodes[0].call("get_ledger", account=account)[1]["balance"]["amount_minor"]
        assert left == granted[account] - 5 * bookings >= 0
        assert len(ledger(nodes[0], account=account, kind="action")) == bookings
    site.run("check")
