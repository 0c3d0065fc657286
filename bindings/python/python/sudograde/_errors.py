"""The exceptions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._puzzle import Puzzle


class Error(ValueError):
    """Why there is no answer. The other exceptions derive from it."""


class InvalidError(Error):
    """A puzzle cannot be read, two givens clash, or an option is wrong or impossible."""


class UnsolvableError(Error):
    """The puzzle has no solution."""


class MultipleSolutionsError(Error):
    """The puzzle has more than one solution."""


class UnfinishedError(Error):
    """The chosen techniques, the budget or the time did not suffice."""

    puzzles: Sequence[Puzzle] = ()
    """Those that `generate` made before it stopped."""
