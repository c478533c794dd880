"""Readers of pictures of mazes."""

from clew.reading.result import Claim, Finding, Hints, Offer
from clew.reading.source import Source


def find(source: Source) -> list[Finding]:
    if not source.is_picture:
        return []
    from clew.reading.picture import square_maze

    def offers(hints: Hints) -> list[Offer]:
        return [Offer(lambda: Claim(square_maze.read(source.data, hints.wall)))]

    return [offers]
