"""curl, through /v2."""

import json
import subprocess

DEMO = True


def test_curl_searches_holds_books_moves_and_cancels(server, day):
    key = server.run("key", "create", "--scope", "book")

    def curl(method, path, **body):
        command = ["curl", "-sS", "--fail-with-body", "-X", method, f"{server.url}/v2{path}"]
        command += ["-H", f"Authorization: Bearer {key}"]
        command += ["--json", json.dumps(body)] if body else []
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)

    search = f"/restaurants/7001/availability?party_size=4&start_date_time={day}T19:00"
    times = curl("GET", search)["times"]
    slot = {"date_time": times[0], "party_size": 4}
    lock_id = curl("POST", "/restaurants/7001/slot_locks", **slot)["lock_id"]
    guest = {"first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"}
    booked = curl("POST", "/reservations", rid=7001, lock_id=lock_id, **slot, **guest)
    path = f"/reservations/{booked['confirmation_number']}"
    moved = curl("PUT", path, date_time=times[2])
    assert (booked["date_time"], moved["date_time"]) == (f"{day}T19:00", f"{day}T19:30")

    server.restart()

    assert curl("GET", path) == moved
    assert curl("DELETE", path)["state"] == "cancelled"
