"""Readers of pictures of mazes."""

from clew.reading.result import Claim, Finding, Hints, Offer
from clew.reading.source import Source
from clew.render.raster.signatures import RECORD_TAG


def find(source: Source) -> list[Finding]:
    if not source.is_picture:
        return []
    if RECORD_TAG in source.data:
        from clew.reading.picture import stored_mazes

        if found := stored_mazes.find(source):
            return found
    from clew.reading.picture import recognising
    from clew.render.raster.decoding import open_picture

    def make_claim(hints: Hints) -> Claim:
        return Claim(recognising.read(open_picture(source.data, hints.page), hints))

    return [lambda hints: [Offer(lambda: make_claim(hints))]]
