"""Offer a picture's readings to the judge: exact square cells, and corridors that are traced."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import chain

import numpy as np

from clew import checks
from clew.core.arrays import Array
from clew.errors import OptionError, ReadError
from clew.plane import bitmaps
from clew.reading.picture import hidden_rules, lattices
from clew.reading.picture import thresholds as limits
from clew.reading.picture.body import Body, clear_corridors, find_bodies, make_open_field
from clew.reading.picture.likeness import GIVE_ENDS
from clew.reading.picture.sheets import Sheet, list_sheets
from clew.reading.picture.splitting import find_maze_boxes
from clew.reading.picture.survey import NO_MAZE, Survey, survey_ink
from clew.reading.picture.tracing import trace_body
from clew.reading.result import Basis, Claim, Conclusive, Credit, Finding, Hints, Offer
from clew.render.raster.bitmap import Bitmap
from clew.render.raster.placement import Placement

Claimer = Callable[[], Claim]


def list_findings(picture: Bitmap, wants_choice: bool) -> list[Finding]:
    """To look for several mazes takes time, so that waits unless one of them is wanted."""
    is_cut_out, picture = picture.is_cut_out(), picture.flatten_alpha()
    boxes = _Page(picture, is_cut_out, None, Hints()).boxes if wants_choice else []
    offer = partial(_make_offers, picture, is_cut_out)
    return [partial(offer, box) for box in boxes] if boxes else [partial(offer, None)]


def _make_offers(
    picture: Bitmap, is_cut_out: bool, box: Array | None, hints: Hints
) -> Iterator[Offer]:
    if hints.wall is not None:
        checks.check_choice("`input_wall` for a picture", hints.wall, ("dark", "light"))
    for role, pixel in (("start", hints.start_pixel), ("finish", hints.finish_pixel)):
        if pixel and not all(0 <= at < size for at, size in zip(pixel, picture.size, strict=True)):
            width, height = picture.size
            raise OptionError(f"`{role}_pixel` is outside the picture's {width} x {height} pixels")
    hidden_rules.check_medals(picture)
    claims = _Page(picture, is_cut_out, box, hints).list_claims()
    return (Offer(claim, Basis.WEIGHED, credit=credit) for claim, credit in claims)


class _Page:
    """A picture, or the box in it that holds one of several mazes."""

    def __init__(self, whole: Bitmap, is_cut_out: bool, box: Array | None, hints: Hints) -> None:
        self._whole = whole
        self._is_cut_out = is_cut_out
        self._is_part = box is not None
        self._hints = hints
        self._picture = whole if box is None else whole.crop(box)
        self._origin = np.zeros(2) if box is None else box[:2]
        self._given = hints.pixels
        self._is_enclosed = False  # whether any sheet so far has shown an outer wall
        sheets = list_sheets(self._picture, self._origin, hints)
        self._surveys = ((sheet, survey) for sheet in sheets if (survey := survey_ink(sheet.inks)))

    @cached_property
    def _first(self) -> list[tuple[Sheet, Survey]]:
        """The likeliest sheet that shows corridors, if there is one."""
        return [first] if (first := next(self._surveys, None)) else []

    @cached_property
    def boxes(self) -> list[Array]:
        """The boxes of the mazes on a whole page, if it has several."""
        whole = [] if self._is_part else self._first
        return [
            (box / sheet.scale).astype(int)
            for sheet, survey in whole
            for box in find_maze_boxes(survey)
        ]

    def list_claims(self) -> Iterator[tuple[Claimer, Credit]]:
        """List them in the order of their cost, since the judge stops at one that is sure."""
        yield self._claim_crisp_cells, Credit.CRISP_CELLS
        if self.boxes:
            part = _Page(self._whole, self._is_cut_out, self._choose_box(), self._hints)
            yield from part.list_claims()
            return
        for number, (sheet, survey) in enumerate(chain(self._first, self._surveys)):
            yield partial(self._claim_inked_cells, sheet), Credit.INKED_CELLS
            # With the unlikely shade as wall, correct ends lie on walls.
            is_other_shade = len(self._given) == 2 and sheet.shade != self._first[0][0].shade
            for claim in self._list_tracings(sheet, survey, checks_rules=number == 0):
                yield claim, Credit.NONE if is_other_shade else Credit.TRACING
        yield self._refuse, Credit.TRACING

    def _refuse(self) -> Claim:
        raise ReadError(NO_MAZE if len(self._given) == 2 else f"{NO_MAZE}; if it does, {GIVE_ENDS}")

    def _choose_box(self) -> Array:
        for box in self.boxes if self._given else ():
            if all((box[:2] <= at).all() and (at < box[2:]).all() for at in self._given):
                return box
        raise Conclusive(
            f"it shows {len(self.boxes)} mazes: choose one with `maze`, such as `maze=1` (if they "
            "are the levels of one maze, its stairs cannot be read from a picture)"
        )

    def _claim_crisp_cells(self) -> Claim:
        return self._check_cells(
            lattices.claim_crisp_cells(self._picture, self._origin, self._hints, self._is_cut_out)
        )

    def _claim_inked_cells(self, sheet: Sheet) -> Claim:
        return self._check_cells(lattices.claim_inked_cells(sheet, self._hints))

    def _check_cells(self, claim: Claim) -> Claim:
        layout, place = claim.reading.layout, claim.reading.placement
        assert isinstance(place, Placement)
        area = np.ptp(place.xs) * np.ptp(place.ys)
        if area < limits.PAGE_SOLE_MAZE * np.prod(self._whole.size) and self.boxes:
            raise ReadError(NO_MAZE)  # it is only one of several
        if not layout.of_tiles:
            hidden_rules.check_lattice(self._whole, place)
            for sheet, survey in self._first if lattices.has_wide_corridors(layout) else ():
                hidden_rules.check_corridors(sheet.inks, next(find_bodies(survey)), [])
        return claim

    def _list_tracings(self, sheet: Sheet, survey: Survey, checks_rules: bool) -> Iterator[Claimer]:
        """The picture's edge is the outer wall of a maze that fills it, or that has none."""
        given, hints = [sheet.to_inks(at) for at in self._given], self._hints
        bodies = find_bodies(survey)
        first = next(bodies)
        if checks_rules:
            hidden_rules.check_corridors(sheet.inks, first, given)

        def make_claimer(body: Body, doubt: float) -> Claimer:
            return partial(trace_body, body, sheet, hints, sheet.doubt + doubt)

        fills_page = _fills_page(survey, first)
        if fills_page:
            yield make_claimer(make_open_field(survey, given), 0)
        for body in chain([first], bodies, clear_corridors(first)):
            if len(given) < 2 or all(map(body.is_beside, given)):
                yield make_claimer(body, limits.PAGE_LATER_BODY_DOUBT * (body is not first))
        self._is_enclosed = self._is_enclosed or _encloses_ends(first, given)
        if not fills_page and not self._is_enclosed:
            yield make_claimer(make_open_field(survey, given), limits.PAGE_OPEN_FIELD_DOUBT)


def _fills_page(survey: Survey, body: Body) -> bool:
    """Whether the walls run off at least three of the picture's edges."""
    ink = survey.ink
    barest, second, *_ = sorted(edge.mean() for edge in (ink[0], ink[-1], ink[:, 0], ink[:, -1]))
    runs_off = second > limits.PAGE_INKED_EDGE and barest < limits.PAGE_SOLID_EDGE
    is_filled = (
        ink.mean() > limits.PAGE_FILLED_BY_INK
        or body.paste(body.inside, ink.shape).mean() > limits.PAGE_FILLED_BY_BODY
    )
    return bool(runs_off and is_filled and survey.touches_edge)


def _encloses_ends(body: Body, given: list[Array]) -> bool:
    """Whether it has an outer wall of its own, with the given ends in or beside it."""
    is_walled = body.has_outer_wall and body.crowding < limits.PAGE_WALLED_CROWDING
    return is_walled and all(
        bitmaps.find_nearest_pixel(body.inside, at - body.corner, body.corridor) is not None
        for at in given
    )
