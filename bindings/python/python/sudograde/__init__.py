"""A sudoku solver and difficulty grader on Géza Makay's scale.

A puzzle is a string in any form that the command line reads, nested lists or a NumPy array, with 0
for a blank. Every function takes these keywords, which mean what the command line's flags do:

size, rules, latin, symbols
    What the cells do not say about the grid, as in `rules="diagonal"`.
techniques
    Use only these techniques or families, as in `["singles", "locked"]`.
budget
    Allow the searches this many times their usual work on each puzzle.
"""

from ._errors import Error, InvalidError, MultipleSolutionsError, UnfinishedError, UnsolvableError
from ._functions import batch, check, check_batch, generate, grade, hint, repair, solve, steps
from ._native import VERSION
from ._puzzle import Puzzle
from ._results import Check, Hint, Report, Step

__version__ = VERSION

__all__ = [
    "Check",
    "Error",
    "Hint",
    "InvalidError",
    "MultipleSolutionsError",
    "Puzzle",
    "Report",
    "Step",
    "UnfinishedError",
    "UnsolvableError",
    "batch",
    "check",
    "check_batch",
    "generate",
    "grade",
    "hint",
    "repair",
    "solve",
    "steps",
]
