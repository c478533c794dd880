"""Readers of pictures of mazes."""

from clew.reading.result import Claim, Finding, Hints, Offer
from clew.reading.source import Source


def find(source: Source) -> list[Finding]:
    if not source.is_picture:
        return []
    from clew.reading.picture import recognising
    from clew.render.raster.decoding import open_picture

    def claim(hints: Hints) -> Claim:
        return Claim(recognising.read(open_picture(source.data, hints.page), hints))

    return [lambda hints: [Offer(lambda: claim(hints))]]
