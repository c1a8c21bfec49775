"""Idempotency keys, retries and paging, under the generated actions."""

import asyncio
import os
import random
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from typing import Any, ParamSpec, Self, TypeVar

import httpx

from ._actions import Actions, AsyncActions
from ._error import MaitreError, NoAnswer
from ._times import as_json

LONGEST_WAIT_SECONDS = 60

Params = ParamSpec("Params")
Page = TypeVar("Page", bound=Mapping[str, Any])


def settings(url: str | None, key: str | None, timeout: float) -> dict[str, Any]:
    url = url or os.environ.get("MAITRE_URL") or "http://127.0.0.1:8080"
    key = os.environ.get("MAITRE_API_KEY") if key is None else key
    headers = {"Content-Type": "application/json"} | (
        {"Authorization": f"Bearer {key}"} if key else {}
    )
    return {"base_url": f"{url.rstrip('/')}/api/actions", "headers": headers, "timeout": timeout}


class Call:
    """One call, through all of its attempts. They share an idempotency key."""

    def __init__(self, params: Mapping[str, Any], writes: bool, retries: int) -> None:
        self.key = (params.get("idempotency_key") or str(uuid.uuid4())) if writes else None
        self.body = as_json({**params, "idempotency_key": self.key} if writes else params)
        self.retries, self.failures = retries, 0
        self.output: Any = None

    def wait_after(self, outcome: httpx.Response | httpx.RequestError) -> float | None:
        """The seconds until the next attempt, or None once there is an output. Raises if it is over."""
        error, asked = self.read(outcome)
        if error is None:
            return None
        self.failures += 1
        is_final = isinstance(error, MaitreError) and not error.body["retryable"]
        if is_final or self.failures > self.retries or asked > LONGEST_WAIT_SECONDS:
            raise error
        return asked + random.uniform(0.5, 1) * min(8, 0.25 * 2.0**self.failures)

    def read(self, outcome: httpx.Response | httpx.RequestError) -> tuple[Exception | None, int]:
        if isinstance(outcome, httpx.RequestError):
            return NoAnswer(f"Maitre did not answer: {outcome!r}", self.key), 0
        header = outcome.headers.get("Retry-After", "")
        asked = int(header) if header.isdecimal() else 0
        try:
            self.output = outcome.json()
            if outcome.is_success:
                return None, 0
            body = self.output["error"]
            kind = MaitreError.kinds.get(body["code"], MaitreError)
            return kind(outcome.status_code, body, self.key), asked
        except (ValueError, LookupError, TypeError):
            return NoAnswer(f"The answer was not Maitre's: {outcome.status_code}", self.key), asked


class Maitre(Actions):
    """`url` and `key` default to MAITRE_URL and MAITRE_API_KEY. Booking needs no key."""

    def __init__(
        self,
        url: str | None = None,
        key: str | None = None,
        *,
        retries: int = 3,
        timeout: float = 60,
    ) -> None:
        self._http, self._retries = httpx.Client(**settings(url, key, timeout)), retries

    def call(self, action: str, params: Mapping[str, Any], writes: bool) -> Any:
        call = Call(params, writes, self._retries)
        while True:
            try:
                wait = call.wait_after(self._http.post(action, content=call.body))
            except httpx.RequestError as error:
                wait = call.wait_after(error)
            if wait is None:
                return call.output
            time.sleep(wait)

    def close(self) -> None:
        """Closes its connections. A `with` block does this as it ends."""
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncMaitre(AsyncActions):
    """The same as `Maitre`, for asyncio."""

    def __init__(
        self,
        url: str | None = None,
        key: str | None = None,
        *,
        retries: int = 3,
        timeout: float = 60,
    ) -> None:
        self._http, self._retries = httpx.AsyncClient(**settings(url, key, timeout)), retries

    async def call(self, action: str, params: Mapping[str, Any], writes: bool) -> Any:
        call = Call(params, writes, self._retries)
        while True:
            try:
                wait = call.wait_after(await self._http.post(action, content=call.body))
            except httpx.RequestError as error:
                wait = call.wait_after(error)
            if wait is None:
                return call.output
            await asyncio.sleep(wait)

    async def aclose(self) -> None:
        """Closes its connections. An `async with` block does this as it ends."""
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


def pages(
    action: Callable[Params, Page], *args: Params.args, **params: Params.kwargs
) -> Iterator[Page]:
    """Each page of a list, as in `pages(maitre.search_venues, place="Chicago")`."""
    while True:
        yield (page := action(*args, **params))
        if not page.get("next_cursor"):
            return
        params["cursor"] = page["next_cursor"]


async def async_pages(
    action: Callable[Params, Awaitable[Page]], *args: Params.args, **params: Params.kwargs
) -> AsyncIterator[Page]:
    """The same as `pages`, for `AsyncMaitre`."""
    while True:
        yield (page := await action(*args, **params))
        if not page.get("next_cursor"):
            return
        params["cursor"] = page["next_cursor"]
