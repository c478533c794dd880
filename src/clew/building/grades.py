"""Easy, medium, hard and expert: the names for ranges of the score in `analysis/difficulty.py`."""

from typing import NamedTuple


class Grade(NamedTuple):
    """A range of two-decimal scores. Any below easy's is easy, and any above expert's is expert."""

    low: float
    high: float
    forks: int  # a designed maze has at least so many real ones, if it has the room
    designed_cells: int  # the usual size for that
    random_cells: int  # and where to begin to look for one among an algorithm's own mazes


GRADES = {
    "easy": Grade(5.5, 7.49, 3, 10 * 10, 10 * 10),
    "medium": Grade(7.5, 9.49, 9, 16 * 16, 20 * 20),
    "hard": Grade(9.5, 11.49, 17, 22 * 22, 40 * 40),
    "expert": Grade(11.5, 13.5, 41, 34 * 34, 80 * 80),
}


def get_grade(score: float) -> str:
    return next((name for name, grade in GRADES.items() if score <= grade.high), "expert")
