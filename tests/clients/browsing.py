"""Real Chromium, and a restaurant to point it at: the sandbox's starter, at 18:20 on a Thursday."""

import re
import shutil
import subprocess

import httpx2
import pytest
from conftest import PROGRAM
from playwright.sync_api import sync_playwright

PHONE, TABLET, DESKTOP = (
    {"width": w, "height": h} for w, h in [(390, 844), (1024, 768), (1440, 900)]
)
PASSWORD = "a long enough password"
QUIET = [
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        assert path, "These tests need chromium"
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visitor(browser):
    """Opens pages, each in a browser of its own. A script error or a refusal by the CSP fails the test."""
    contexts, errors = [], []

    def open_page(viewport=DESKTOP, **options):
        contexts.append(browser.new_context(viewport=viewport, **options))
        contexts[-1].set_default_timeout(15_000)
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="module")
def sandbox():
    command, settings = (
        [PROGRAM, "world", "serve", "--listen", "127.0.0.1:0"],
        {"MAITRE_WORLD_ADMIN_KEY": "key"},
    )
    with subprocess.Popen(command, env=settings, stderr=subprocess.PIPE) as process:
        url = re.search(r"http://[\d.:]+", process.stderr.readline().decode()).group()
        yield httpx2.Client(base_url=f"{url}/admin/worlds", headers={"Authorization": "Bearer key"})
        process.terminate()


class Bistro:
    def __init__(self, sandbox, seed="opentable-starter", faults=()):
        self.sandbox, card = (
            sandbox,
            sandbox.post(
                str(sandbox.base_url).rstrip("/"), json={"seed": seed, "scenarios": faults}
            ).json(),
        )
        self.id, self.url, self.key = card["world_id"], card["base_url"], card["api_key"]
        self.stand, self.booking_page = (
            f"{self.url}/{path}/starter-bistro" for path in ["host/v", "r"]
        )

    def attempt(self, action, **params):
        headers = {"Authorization": f"Bearer {self.key}"}
        return self.sandbox.post(f"{self.url}/api/actions/{action}", json=params, headers=headers)

    def call(self, action, **params):
        reply = self.attempt(action, **params)
        assert reply.is_success, reply.text
        return reply.json()

    def party(self, name):
        return self.call("list_venue_reservations", venue=1234, query=name)["reservations"][-1]

    def advance(self, minutes):
        self.sandbox.post(f"{self.id}/clock", json={"advance_minutes": minutes}).raise_for_status()

    def staff(self, page, name="Sam", scope="manager"):
        role = {"scope": scope, "venues": [] if scope == "admin" else [1234]}
        page.goto(self.call("invite_staff", email=f"{name}@example.com", **role)["link"])
        fill(page, {"Your name": name, "Password": PASSWORD})
        press(page, "Continue")
        page.wait_for_url(self.stand)
        return page


@pytest.fixture
def bistro(sandbox):
    return Bistro(sandbox)


def fill(within, values):
    for label, value in values.items():
        within.get_by_label(re.compile(rf"^\s*{label}")).first.fill(value)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()
