"""Dates and times as inputs. Each may be text, or Python's own type."""

import datetime
import json
from collections.abc import Mapping
from typing import Any

DateInput = str | datetime.date
TimeInput = str | datetime.time
DateTimeInput = str | datetime.datetime


def in_iso_format(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    raise TypeError(f"A {type(value).__name__} cannot be sent to Maitre")


def as_json(params: Mapping[str, Any]) -> bytes:
    return json.dumps(dict(params), default=in_iso_format, allow_nan=False).encode()
