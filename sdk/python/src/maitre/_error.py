"""The two ways in which a call fails."""

from typing import ClassVar

from .types import Error


class MaitreError(Exception):
    """A refusal. `body` has its details, such as the alternatives to a time."""

    kinds: ClassVar[dict[str, type["MaitreError"]]] = {}

    def __init_subclass__(cls, code: str = "") -> None:
        MaitreError.kinds.setdefault(code, cls)

    def __init__(self, status: int, body: Error, idempotency_key: str | None) -> None:
        super().__init__(status, body, idempotency_key)
        self.status, self.body, self.idempotency_key = status, body, idempotency_key
        self.code, self.hint = body["code"], body["hint"]

    def __str__(self) -> str:
        return f"{self.body['message']} {self.hint}"


class NoAnswer(Exception):
    """Maitre did not answer. A write may have happened: send it again with `idempotency_key`."""

    def __init__(self, message: str, idempotency_key: str | None = None) -> None:
        super().__init__(message)
        self.idempotency_key = idempotency_key
