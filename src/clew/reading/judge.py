"""Choose among the readings of a maze. Those that can be redrawn must match the input."""

from collections.abc import Iterable
from itertools import chain

from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.errors import OptionError, ReadError
from clew.reading.assembly import UNMARKED
from clew.reading.result import (
    BOTH_ENDS,
    Basis,
    Claim,
    Conclusive,
    Credit,
    EndsClose,
    EndsUnknown,
    Hints,
    Offer,
    Reading,
)

_ALONG_THE_BORDER = 0.9  # of a route's steps
SURE = 2.2  # the weight at which no further reading is made
_LEAD = (0.15, 0.5)  # by which a later reading must outweigh an earlier one; more if it is unsure


def choose_reading(given: Iterable[Offer], hints: Hints) -> Reading:
    """Return the reading that explains the input. It is an error if none does, or two differ."""
    opening = next(rest := iter(given))
    if opening.basis == Basis.WEIGHED:
        return _choose_weightiest(chain([opening], rest), hints)
    offers = [opening, *rest]
    held: list[tuple[Offer, Reading]] = []
    faults: list[tuple[Offer, ReadError | OptionError]] = []
    for basis in Basis:
        if held and _is_settled(*held[0], offers):
            break
        for offer in (offer for offer in offers if offer.basis == basis):
            try:
                held.append((offer, _try_offer(offer, hints)))
            except (ReadError, OptionError) as fault:
                faults.append((offer, fault))
    if not held:
        raise _choose_fault(faults)
    first, reading = held[0]
    if first.basis == Basis.RIVAL:
        guess, cause = faults[0]
        raise ReadError(
            f"{cause.message.partition(': ')[0]}: give `input_wall={first.wall!r}` or "
            f"`input_wall={guess.wall!r}` to say which symbol is the wall"
        )
    for other, rival in held[1:]:
        if len(_find_route(rival.layout)) != len(_find_route(reading.layout)):
            raise ReadError(_describe_ambiguity(first, other, reading.layout, rival.layout))
    return reading


def _choose_weightiest(offers: Iterable[Offer], hints: Hints) -> Reading:
    best: Claim | None = None
    faults: list[tuple[Credit, ReadError]] = []
    for offer in offers:
        try:
            claim = offer.claim()
            if best is None or claim.weight > best.weight + _LEAD[bool(claim.rivals)]:
                best = claim._replace(reading=_try_claim(claim, offer, hints))
        except Conclusive:
            raise
        except ReadError as fault:
            faults.append((offer.credit, fault))
        if best and best.weight >= SURE and not best.rivals:
            break
    if best is None:
        raise max(faults, key=lambda each: _rank_fault(*each))[1]
    if best.rivals:
        choices = (f"`start_pixel={start}` with `finish_pixel={end}`" for start, end in best.rivals)
        error = EndsClose(
            f"its start and finish could be in more than one place: give {', or '.join(choices)}"
        )
        raise error.attach_pairs([*best.rivals])
    return best.reading


def _rank_fault(credit: Credit, fault: ReadError) -> tuple[int, ...]:
    """Prefer a fault in a maze that was read, and then one that names an option which helps."""
    return credit != Credit.NONE, isinstance(fault, EndsUnknown), bool(fault.options), credit


def _is_settled(offer: Offer, reading: Reading, offers: list[Offer]) -> bool:
    """A guess must be weighed against its rival, and so must a plain reading with no route."""
    has_rival = any(other.basis == Basis.RIVAL for other in offers)
    return offer.basis != Basis.GUESS and (not has_rival or bool(_find_route(reading.layout)))


def _try_offer(offer: Offer, hints: Hints) -> Reading:
    return _try_claim(offer.claim(), offer, hints)


def _try_claim(claim: Claim, offer: Offer, hints: Hints) -> Reading:
    _check_claim(claim)
    reading = claim.reading
    if missing := hints.list_missing(reading.unknown):
        raise EndsUnknown(f"{reading.doubt}: {_ask_for(missing)}").attach_layout(reading.layout)
    layout = reading.layout.with_ends_at(hints.start, hints.finishes)
    guessed = hints.list_missing(reading.guessed)
    is_guess = offer.basis in (Basis.GUESS, Basis.RIVAL)
    if (is_guess or guessed) and (outcome := _describe_unlikely_outcome(layout, hints)):
        if not is_guess:
            raise EndsUnknown(
                f"its start and finish are not marked, and guessing them gives {outcome}: "
                f"{_ask_for(guessed)}"
            ).attach_layout(layout)
        raise ReadError(
            f"with {offer.wall} as the wall there is {outcome}: "
            f"if that is the wall, give `input_wall={offer.wall!r}`"
            + (f"; and {_ask_for(guessed)}" if guessed else "")
        )
    _check_ends_differ(reading, layout, hints)
    start_by, finish_by = (
        "" if hints.start else reading.start_by,
        "" if hints.finishes else reading.finish_by,
    )
    return reading._replace(layout=layout, start_by=start_by, finish_by=finish_by)


def _check_ends_differ(reading: Reading, layout: Layout, hints: Hints) -> None:
    """A route of no steps is an answer only if the file or the user has put both ends there."""
    shown_by = dict(zip(BOTH_ENDS, (reading.start_by, reading.finish_by), strict=True))
    unmarked = hints.list_missing(end for end in BOTH_ENDS if shown_by[end] in UNMARKED)
    if unmarked and layout.start in layout.finishes:
        cause = (
            "it has only one open cell, so there is no route to find"
            if len(layout.list_cells()) == 1
            else (f"with no {' or '.join(unmarked)} marked, the route would end where it starts")
        )
        raise EndsUnknown(f"{cause}: {_ask_for(unmarked)}").attach_layout(layout)


def _check_claim(claim: Claim) -> None:
    for row, (given, drawn) in enumerate(
        zip(claim.given, claim.draw(claim.reading.layout), strict=True)
    ):
        if given != drawn:
            column = next(x for x, (a, b) in enumerate(zip(given, drawn, strict=True)) if a != b)
            raise ReadError(claim.explain(row, column))


def _describe_unlikely_outcome(layout: Layout, hints: Hints) -> str:
    """Name the outcome if nobody would draw a maze for it, and otherwise return ""."""
    route, grid = _find_route(layout), layout.grid
    if not route:
        return "no route"
    if len(route) == 1:
        return "a route of no steps" if len(layout.list_cells()) > 1 else ""
    if hints.wall or not layout.of_tiles or min(grid.width, grid.height) < 3 or len(route) < 5:
        return ""
    on_border = sum(
        x in (0, grid.width - 1) or y in (0, grid.height - 1)
        for x, y in map(grid.position, route[1:-1])
    )
    return (
        "only a route along the border" if on_border > _ALONG_THE_BORDER * (len(route) - 2) else ""
    )


def _find_route(layout: Layout) -> list[int]:
    flood = Flood(layout.grid, layout.cells)
    finish = flood.spread((layout.start,), layout.finishes)
    return list(flood.trace_route(finish)) if finish else []


def _choose_fault(faults: list[tuple[Offer, ReadError | OptionError]]) -> ReadError | OptionError:
    """Prefer a fallback's error, as it assumes least, and a guess's to the unlikely plain one's."""
    order = (Basis.FALLBACK, Basis.GUESS, Basis.PLAIN, Basis.RIVAL)
    return min(faults, key=lambda fault: order.index(fault[0].basis))[1]


def _describe_ambiguity(first: Offer, second: Offer, one: Layout, other: Layout) -> str:
    if first.wall != second.wall:
        return (
            f"either {first.wall} or {second.wall} could be the wall: "
            f"give `input_wall={first.wall!r}` or `input_wall={second.wall!r}`"
        )
    starts = " or ".join(
        ",".join(map(str, each.grid.position(each.start))) for each in (one, other)
    )
    return (
        f"its positions could be x,y or row,column, so the start could be {starts}: "
        f"{_ask_for(BOTH_ENDS)}"
    )


def _ask_for(ends: Iterable[str]) -> str:
    return "give " + " and ".join(f"`{end}`" for end in ends) + " as x,y"
