"""Measures how much a server's memory grows when it is sent 20 bodies of 1 MB at once.

Each shape of body goes to each door of a server that has just started.
"""

import argparse
import http.client
import json
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from serving import PROGRAM, output, running

AT_ONCE, BYTES = 20, 1_000_000
ZEROS = "[" + "0," * (BYTES // 2) + "0]"

# Each is the value of one field.
SHAPES = {
    "one string": json.dumps("a" * BYTES),
    "zeros": ZEROS,
    "fewer zeros": "[" + "0," * 190_000 + "0]",
    "keys": "{" + ",".join(f'"{n:x}":0' for n in range(BYTES // 10)) + "}",
    "nested": "[" + ",".join(["[" * 100 + "]" * 100] * (BYTES // 201)) + "]",
    "JSON as text": json.dumps(ZEROS),
}
FORM = "&".join(f"{n:x}=0" for n in range(BYTES // 8))
BATCH = "[" + ",".join(['{"jsonrpc":"2.0","id":1,"method":"ping"}'] * (BYTES // 41)) + "]"

BOOKING = '{"venue":"a","allergies":VALUE}'
TOOL_CALL = (
    '{"jsonrpc":"2.0","id":1,"method":"tools/call",'
    f'"params":{{"name":"book_reservation","arguments":{BOOKING}}}}}'
)
# Each door: its path, the scope of its key, and the JSON around a shape.
DOORS = [
    ("/mcp", None, TOOL_CALL),
    ("/mcp", "host", TOOL_CALL),
    ("/api/execute", None, f'{{"action":"book_reservation","params":{BOOKING}}}'),
    ("/v2/reservations", "book", BOOKING),
    ("/oauth/register", None, '{"redirect_uris":VALUE}'),
]


def peak_megabytes(pid: int) -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


def post(address: str, path: str, key: str | None, body: bytes) -> int:
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    connection = http.client.HTTPConnection(address)
    connection.request("POST", path, body, headers | ({"Authorization": key} if key else {}))
    return connection.getresponse().status


def measure(serve: list[str], path: str, key: str | None, body: bytes) -> str:
    with running(*serve) as (address, pid), ThreadPoolExecutor(AT_ONCE) as pool:
        post(address, path, key, TOOL_CALL.replace("VALUE", "[]").encode())
        before, began = peak_megabytes(pid), time.perf_counter()
        statuses = set(pool.map(lambda _: post(address, path, key, body), range(AT_ONCE)))
        took, grown = time.perf_counter() - began, peak_megabytes(pid) - before
    return f"+{grown:4} MB  {took * 1000:5.0f} ms  {sorted(statuses)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    program = parser.parse_args().program
    cases = [
        (path, scope, name, around.replace("VALUE", shape))
        for path, scope, around in DOORS
        for name, shape in SHAPES.items()
    ]
    cases += [("/mcp", None, "a batch", BATCH), ("/oauth/revoke", None, "a form", FORM)]
    with tempfile.TemporaryDirectory() as folder:
        database = ["--database", f"{folder}/maitre.db"]
        keys: dict[str | None, str] = {
            scope: "Bearer " + output(program, "key", "create", "--scope", scope, *database).strip()
            for scope in ("book", "host")
        }
        serve = [program, "serve", "--rate-limit", "off", *database]
        for path, scope, name, body in cases:
            result = measure(serve, path, keys.get(scope), body.encode())
            print(f"{path:17} {scope or 'no':4} key  {name:13} {result}", flush=True)


if __name__ == "__main__":
    main()
