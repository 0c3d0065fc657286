"""Keywords as users give them, made into what the native module takes."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from typing import Any, SupportsFloat, SupportsIndex, TypeAlias, TypedDict, TypeVar

Number = TypeVar("Number", int, float)

Names: TypeAlias = str | Iterable[str]
"""A list of names, or one string with commas between them."""

Span: TypeAlias = Number | tuple[Number | None, Number | None] | range | str
"""One number, a `range`, or both ends: `(4, 8)`, `(20, None)` or `"4..8"`."""


class GridOptions(TypedDict, total=False):
    """What a grid's cells do not say about it."""

    size: int | None
    rules: str | None
    latin: bool
    symbols: str | None
    input_format: str | None


class Options(GridOptions, total=False):
    """The keywords that every function takes."""

    techniques: Names | None
    budget: int


class Conditions(Options, total=False):
    """Those, and how hard a puzzle must be."""

    grade: Span[int] | None
    band: str | None
    effort: Span[float] | None
    technique: str | None
    pattern: str | None


def keywords(given: Mapping[str, Any], **more: object) -> dict[str, Any]:
    """The options as plain data. The native module knows their names, and checks them."""
    return {name: _plain(value) for name, value in {**given, **more}.items() if value is not None}


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, bool | str):
        return value
    if type(value) is int:
        return str(value)
    if isinstance(value, range) and value.step == 1:
        return _plain((value.start, value.stop - 1))
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    # As text, a number is never cut to fit.
    if isinstance(value, SupportsIndex):
        return str(operator.index(value))
    if isinstance(value, SupportsFloat):
        return str(float(value))
    if isinstance(value, Iterable) and not isinstance(value, range | bytes):
        return [_plain(item) for item in value]
    return repr(value)


def names(given: Names | None) -> list[str] | None:
    listed = given.split(",") if isinstance(given, str) else given
    return None if listed is None else list(dict.fromkeys(it.strip().lower() for it in listed))
