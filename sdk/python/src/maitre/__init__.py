"""A client for Maitre. Each action is a method, and each error code a class in `errors`."""

from . import errors, types
from ._client import AsyncMaitre, Maitre, async_pages, pages
from ._error import MaitreError, NoAnswer

__all__ = [
    "AsyncMaitre",
    "Maitre",
    "MaitreError",
    "NoAnswer",
    "async_pages",
    "errors",
    "pages",
    "types",
]
