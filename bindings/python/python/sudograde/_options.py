"""Keywords as users give them, made into what the native module takes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict, TypeVar

from . import _native
from ._errors import InvalidError

if TYPE_CHECKING:
    from typing_extensions import Unpack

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


class Options(GridOptions, total=False):
    """The keywords that every function takes."""

    techniques: Names | None
    budget: int


def settings(**options: Unpack[Options]) -> _native.Settings:
    given: dict[str, Any] = dict(options)
    if (techniques := options.get("techniques")) is not None:
        given["techniques"] = ",".join(names(techniques))
    try:
        return _native.Settings(**given)
    except OverflowError:
        raise InvalidError("size or budget is out of range") from None


def names(given: Names) -> list[str]:
    return [
        name.strip().lower() for name in (given.split(",") if isinstance(given, str) else given)
    ]


def span(
    name: str, given: Span[Number] | None, kind: Callable[[str], Number]
) -> tuple[Number | None, Number | None] | None:
    """Both ends, of which either may be open."""
    if given is None:
        return None
    ends: list[object]
    if isinstance(given, str):
        ends = [end or None for end in given.split("..")]
    elif isinstance(given, range) and given.step == 1:
        ends = [given.start, given.stop - 1]
    else:
        ends = list(given) if isinstance(given, tuple | list) else [given]
    try:
        # By way of text, 4.5 is refused as a whole number, and not cut short.
        least, most = (
            None if end is None else kind(str(end)) for end in ends * (2 if len(ends) == 1 else 1)
        )
        if all(end is None or 0 <= end < 2**32 for end in (least, most)):
            return least, most
    except ValueError:
        pass
    raise InvalidError(f"{name} takes a number, or a range such as (4, 8), not {given!r}")


def whole(name: str, number: int, least: int) -> int:
    """The number, if the native module can take it."""
    if not least <= number < 2**64:
        raise InvalidError(f"{name} must be from {least} to 2**64 - 1, not {number}")
    return number
