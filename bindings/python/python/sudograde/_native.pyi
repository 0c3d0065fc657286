from collections.abc import Iterable, Mapping
from typing import Any, final

from typing_extensions import Self

__all__ = [
    "VERSION",
    "Grid",
    "Picture",
    "Settings",
    "assess",
    "batch",
    "check",
    "command",
    "generate",
    "hint",
    "panic",
    "steps",
]

VERSION: str

@final
class Settings:
    def __new__(
        cls,
        *,
        size: int | None = None,
        rules: str | None = None,
        latin: bool = False,
        symbols: str | None = None,
        techniques: str | None = None,
        budget: int = 1,
    ) -> Self: ...

@final
class Grid:
    def __new__(cls, source: object, settings: Settings) -> Self: ...
    def line(self) -> str: ...
    def rows(self) -> list[list[int]]: ...
    def rules(self) -> str | None: ...
    def symbols(self) -> list[str]: ...
    def svg(self) -> str: ...

@final
class Picture:
    def svg(self) -> str: ...

def assess(
    grid: Grid, settings: Settings, columns: list[str], limit: int | None, lists: bool
) -> tuple[list[Any], Grid | None, list[str]]: ...
def steps(grid: Grid, settings: Settings) -> tuple[list[dict[str, Any]], list[Picture]]: ...
def hint(
    grid: Grid, settings: Settings, position: object, level: int, all: bool, pattern: str | None
) -> tuple[dict[str, Any], str, Picture, list[Picture]]: ...
def check(grid: Grid, settings: Settings, answer: object) -> dict[str, Any]: ...
def generate(
    request: Mapping[str, object], settings: Settings
) -> tuple[list[Grid], str | None]: ...
def batch(
    puzzles: Iterable[object], settings: Settings, columns: list[str], jobs: int | None
) -> dict[str, Any]: ...
def command(arguments: list[str]) -> int: ...
def panic() -> None: ...
