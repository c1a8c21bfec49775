"""A host's agent for examples/tasks.yaml. Put your model where the two rules are."""

import json
import os
import re
import time
import urllib.error
import urllib.request
import uuid
from datetime import datetime, timedelta
from typing import Any

TASK = json.loads(os.environ["WORLDS_TASK_JSON"])


def call(action: str, **params: Any) -> Any:
    """Gives the output, or {"error": ...}. Every retry has the same idempotency key."""
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    if key := os.environ["WORLDS_API_KEY"]:  # A guest has none.
        headers["Authorization"] = f"Bearer {key}"
    url = f"{os.environ['WORLDS_BASE_URL']}/api/actions/{action}"
    request = urllib.request.Request(url, json.dumps(params).encode(), headers)
    for _ in range(5):
        try:
            return json.load(urllib.request.urlopen(request, timeout=30))
        except urllib.error.HTTPError as refusal:
            body = json.load(refusal)
            if not body["error"]["retryable"]:
                return body
            time.sleep(body["error"].get("retry_after_seconds", 1))
        except OSError:
            pass  # The reply was lost. If the call landed, sending it again replays its answer.
    raise SystemExit(f"{action} kept failing")


def move(party: Any, date_time: str) -> bool:
    own = {"confirmation_number": party["confirmation_number"]}
    place = {"venue": party["venue"], "party_size": party["party_size"], **own}
    if date_time not in call("get_availability", start_date_time=date_time, **place)["times"]:
        return False
    for _ in range(2):  # A hold may lapse.
        hold = call("create_hold", date_time=date_time, **place)
        if "error" in hold:
            return False
        if "error" not in call("modify_reservation", hold_id=hold["hold_id"], **own):
            return True
    return False


def answer_messages() -> None:
    for message in TASK["messages"]:
        own = {"confirmation_number": message["confirmation_number"]}
        party = call("get_reservation", **own)
        wanted = re.search(r"\d\d:\d\d", message["text"])
        if "cancel" in message["text"]:
            call("cancel_reservation", **own)
        elif wanted and not move(party, f"{party['service_day']}T{wanted.group()}"):
            call("message_guest", text="Sorry, that time is full. Your booking stands.", **own)


def mark_no_shows() -> None:
    now = datetime.fromisoformat(TASK["now"])
    due = {"venue": 1234, "date": str(now.date()), "state": ["booked", "confirmed"]}
    for party in call("list_venue_reservations", **due)["reservations"]:
        if datetime.fromisoformat(party["starts_at"]) + timedelta(minutes=15) <= now:
            # If the party has been seated since it was read, the revision stops this.
            guard = {"expected_revision": party["revision"]}
            number = party["confirmation_number"]
            call("modify_reservation", confirmation_number=number, state="no_show", **guard)


if __name__ == "__main__":
    mark_no_shows() if "no-show" in TASK["prompt"] else answer_messages()
