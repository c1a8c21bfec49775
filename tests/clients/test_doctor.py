"""`maitre doctor`, with a real mail server and with Caddy set up by the manual's Caddyfile."""

import socket
import subprocess

import httpx2
import pytest
import trustme
from browsing import press
from conftest import ROOT, MailServer, Receiver, eventually, free_port
from nodes import on
from playwright.sync_api import expect

NUMBER = "+13125550100"


def doctor(site, **settings):
    """Each subject, with its verdict and its words."""
    site.settings |= {f"MAITRE_{name.upper()}": value for name, value in settings.items()}
    site.settings.setdefault("MAITRE_LISTEN", f"127.0.0.1:{free_port()}")
    done = site.attempt("doctor")
    found = {line[6:18].strip(): (line[:5].strip(), line[18:]) for line in done.stdout.splitlines()}
    assert len(found) == 6, done.stdout + done.stderr
    assert done.returncode == any(verdict == "fix" for verdict, _ in found.values())
    return found


def check(finding, verdict, words):
    assert finding[0] == verdict, finding
    assert words in finding[1], finding


@on("file", "postgres")
def test_a_bare_server_has_notes_and_nothing_to_fix(site):
    before = doctor(site)
    check(before["Database"], "fix", "MAITRE_DATABASE")
    check(before["Public URL"], "fix", "Connection refused")
    assert list(site.folder.iterdir()) == []
    found = doctor(site, listen=site.serve().address)
    assert [verdict for verdict, _ in found.values()] == ["ok", *["note"] * 5]


def test_the_mail_server_is_tried_and_gets_no_mail(site):
    class Picky(MailServer):
        async def handle_MAIL(self, server, session, envelope, address, options):
            envelope.mail_from = address
            return "250 OK" if address.endswith("@example.com") else "553 5.7.1 Domain not verified"

    mail = Picky()
    url = f"smtp://127.0.0.1:{mail.port}"
    for sender in ["bookings@example.com", "nobody@example.com"]:
        check(doctor(site, smtp_url=url, mail_from=sender)["Mail"], "ok", sender)
    check(doctor(site, mail_from="a@example.org")["Mail"], "fix", "553 5.7.1 Domain not verified")
    mail.stop()
    check(doctor(site)["Mail"], "fix", "Connection refused")
    assert mail.received == []


def test_twilio_is_asked_for_the_number_and_sends_nothing(site):
    twilio = Receiver()
    account = {"twilio_account_sid": "AC1", "twilio_auth_token": "token", "twilio_from": NUMBER}
    twilio.document = {"incoming_phone_numbers": []}
    check(doctor(site, twilio_url=twilio.url, **account)["Texts"], "fix", "no such number")
    webhook = f"http://{site.settings['MAITRE_LISTEN']}/webhooks/twilio"
    for sms_url, verdict, words in [(None, "note", webhook), (webhook, "ok", "replies here")]:
        twilio.document = {"incoming_phone_numbers": [{"phone_number": NUMBER, "sms_url": sms_url}]}
        check(doctor(site)["Texts"], verdict, words)
    assert twilio.posts == []


def test_stripe_is_tried_with_the_key(site, stripe):
    stripe.forget()
    check(doctor(site, stripe_url=stripe.url, stripe_key="pk_test_1234")["Cards"], "fix", "Unauth")
    check(doctor(site, stripe_key="sk_test_12345")["Cards"], "note", "test key")
    check(doctor(site, stripe_key="sk_live_12345")["Cards"], "note", "WEBHOOK_SECRET")
    check(doctor(site, stripe_webhook_secret="whsec_1")["Cards"], "ok", "takes the key")
    assert stripe.requests == []


@pytest.fixture
def behind_caddy(site, tmp_path):
    """Starts a node, and Caddy in front of it with TLS and with `rule` in its proxy's block."""
    authority, port, started = trustme.CA(), free_port(), []
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    pem = tmp_path / "site.pem"
    authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(pem)
    url = f"https://localhost:{port}"
    site.settings |= {"MAITRE_PUBLIC_URL": url, "SSL_CERT_FILE": str(tmp_path / "ca.pem")}

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    def start(rule, *options):
        own = f"{url} {{\nbind 127.0.0.1\ntls {pem} {pem}"
        text = (ROOT / "deploy/Caddyfile").read_text().replace("book.example.com {", own)
        text = text.replace("127.0.0.1:8080", f"{site.serve(*options).address} {{\n{rule}\n}}")
        (tmp_path / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + text)
        settings = {"HOME": str(tmp_path), "PATH": "/usr/bin"}
        started.append(subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=settings))
        eventually(is_listening)

    yield start
    for caddy in started:
        caddy.kill()
        caddy.wait()


TRUSTED = ["--trusted-proxy", "127.0.0.1"]


@pytest.mark.parametrize(
    ("rule", "options", "verdict", "words"),
    [
        ("", TRUSTED, "ok", "trusted"),
        ("", [], "fix", "MAITRE_TRUSTED_PROXY=127.0.0.1"),
        ("header_up Host {upstream_hostport}", TRUSTED, "fix", "Host header to 127.0.0.1"),
        ("header_up -X-Forwarded-For", TRUSTED, "fix", "X-Forwarded-For"),
        ("header_up X-Forwarded-For {header.X-Forwarded-For}", TRUSTED, "fix", "X-Forwarded-For"),
    ],
)
def test_a_proxy_is_judged_by_what_reaches_the_server(
    site, behind_caddy, rule, options, verdict, words
):
    behind_caddy(rule, *options)
    check(doctor(site)["Proxy"], verdict, words)


def test_a_wrong_certificate_or_another_server_at_the_public_url_is_named(site, behind_caddy):
    behind_caddy("", "--public-url", "https://other.example")
    check(doctor(site)["Public URL"], "fix", "takes its own URL to be https://other.example")
    trustme.CA().cert_pem.write_to_path(site.settings["SSL_CERT_FILE"])
    check(doctor(site)["Public URL"], "fix", "certificate")
    check(doctor(site, public_url=Receiver().url)["Public URL"], "fix", "is not Maitre")


def test_only_an_owner_checks_the_server_in_settings(bistro, visitor):
    address = f"{bistro.stand}/settings/server"
    manager = bistro.staff(visitor())
    manager.goto(f"{bistro.stand}/settings/staff")
    expect(manager.get_by_role("link", name="Audit log")).to_be_visible()
    expect(manager.get_by_role("link", name="Server")).to_have_count(0)
    assert manager.goto(address).status == 403
    owner = bistro.staff(visitor(), "Olive", "admin")
    owner.goto(address)
    press(owner, "Check the server")
    expect(owner.get_by_role("row", name="Database")).to_contain_text("read and written")
    expect(owner.get_by_role("row", name="Public URL")).to_contain_text(f"answers at {bistro.url}")


def test_the_operators_terms_are_served_and_linked(site):
    bare = site.open_restaurant().serve()
    assert httpx2.get(f"http://{bare.address}/terms").status_code == 404
    assert 'href="terms"' not in httpx2.get(f"http://{bare.address}/r/corner").text
    terms = site.folder / "terms.md"
    terms.write_text(
        "\ufeff# Our terms\r\n\r\nWe are <the operator> & no more. [Up](#our-terms)\r\n"
    )
    node = site.serve("--terms", terms)
    page = httpx2.get(f"http://{node.address}/terms").text
    assert (
        '<h1 id="our-terms">Our terms</h1>\n<p>We are &lt;the operator&gt; &amp; no more.' in page
    )
    assert '<a href="terms#our-terms">Up</a>' in page
    assert 'href="terms"' in httpx2.get(f"http://{node.address}/r/corner").text
    terms.write_bytes("Café".encode("utf-16"))
    assert "UTF-8" in site.attempt("serve", "--terms", terms).stderr
