"""The system's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's commands."""

import contextlib
import json
import os
import shutil
import socket
import subprocess

import httpx2
from browsing import DESKTOP
from conftest import eventually, free_port

QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"These tests need {names[0]}"
    return path


@contextlib.contextmanager
def running(command, home, output=subprocess.DEVNULL, **settings):
    settings |= {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    with subprocess.Popen(command, env=settings, stdout=output) as process:
        try:
            yield process
        finally:
            process.terminate()


def connect(port):
    def attempt():
        with contextlib.suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), timeout=60)

    return eventually(attempt)


@contextlib.contextmanager
def firefox(home):
    """Yields a function that sends a command by Marionette: JSON, each after its length."""
    port = free_port()
    preferences = (QUIET_FIREFOX | {"marionette.port": port}).items()
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences]
    (home / "user.js").write_text("".join(lines))
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", home]
    with running(command, home), connect(port) as line, line.makefile("rb") as replies:

        def receive():
            length = b""
            while (byte := replies.read(1)) not in b":":
                length += byte
            return json.loads(replies.read(int(length)))

        def send(name, _path, body):
            message = json.dumps([0, 1, f"WebDriver:{name}", body])
            line.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = receive()
            assert error is None, error
            return result.get("value")

        receive()
        send("NewSession", None, {})
        yield send


@contextlib.contextmanager
def webkit(home):
    """Yields a function that sends a command over HTTP. This browser needs a screen."""
    port, size = free_port(), f"{DESKTOP['width']}x{DESKTOP['height']}x24"
    screen = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    driver = [program("WebKitWebDriver"), f"--port={port}"]
    with (
        running(screen, home, subprocess.PIPE) as xvfb,
        running(driver, home, DISPLAY=f":{int(xvfb.stdout.readline())}", NO_AT_BRIDGE="1"),
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client,
    ):

        def post(path, body):
            reply = client.post(path, json=body)
            assert reply.is_success, reply.text
            return reply.json()["value"]

        connect(port).close()
        session = "/session/" + post("/session", {"capabilities": {}})["sessionId"]
        try:
            yield lambda _name, path, body: post(f"{session}/{path}", body)
        finally:
            client.delete(session)


class Window:
    """A page that is worked by mouse and keyboard. Things are named by CSS selectors."""

    def __init__(self, send):
        self.send = send
        send("SetWindowRect", "window/rect", DESKTOP)

    def goto(self, url):
        self.send("Navigate", "url", {"url": url})

    def run(self, script, *arguments):
        return self.send("ExecuteScript", "execute/sync", {"script": script, "args": arguments})

    def wait_for_text(self, selector, words):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        eventually(lambda: words in self.run(script, selector))

    def point_at(self, selector):
        """A move of the mouse to the middle of something, once nothing covers it."""
        script = """
            const thing = document.querySelector(arguments[0]);
            if (!thing) return null;
            thing.scrollIntoView({ block: "nearest" });
            const { left, top, width, height } = thing.getBoundingClientRect();
            const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
            return thing.contains(document.elementFromPoint(x, y)) && { x, y };"""
        return {"type": "pointerMove"} | eventually(lambda: self.run(script, selector))

    def perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("PerformActions", "actions", {"actions": [source]})

    def press_and_move(self, start, *moves):
        down, up = ({"type": kind, "button": 0} for kind in ["pointerDown", "pointerUp"])
        self.perform("pointer", [start, down, *moves, up])

    def click(self, selector):
        self.press_and_move(self.point_at(selector))

    def drag(self, selector, onto):
        start, end = self.point_at(selector), self.point_at(onto)
        self.press_and_move(start, start | {"x": start["x"] - 20}, end)

    def fill(self, selector, text):
        self.click(selector)
        self.run("document.activeElement.select()")
        keys = [{"type": kind, "value": key} for key in text for kind in ["keyDown", "keyUp"]]
        self.perform("key", keys)
