"""Easy, medium and hard: the names for ranges of the score in `analysis/difficulty.py`."""

from typing import NamedTuple


class Grade(NamedTuple):
    """A range of two-decimal scores. Any below easy's is easy, and any above hard's is hard."""

    low: float
    high: float
    cells: int  # a maze of so many usually gets the grade


GRADES = {
    "easy": Grade(5.5, 7.49, 10 * 10),
    "medium": Grade(7.5, 9.49, 20 * 20),
    "hard": Grade(9.5, 11.5, 40 * 40),
}


def get_grade(score: float) -> str:
    return next((name for name, grade in GRADES.items() if score <= grade.high), "hard")
