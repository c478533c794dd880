"""A spec says which maze is wanted, all but its seed. The rest of `building` reads only this."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from clew import shapes
from clew.building.cropping import Crop
from clew.building.grades import GRADES
from clew.building.options import Algorithm, SpecOptions, can_fit, check_logic_options
from clew.core.grid import Position
from clew.errors import OptionError
from clew.generators import PERCOLATION
from clew.options import make_settings

if TYPE_CHECKING:
    from clew.design.goals import Goal
    from clew.shapes.polygons.tiling import Tiling

_USUAL_PERCOLATION = 0.5
_ANY_LENGTH = 2**31 - 1


class Spec(NamedTuple):
    """The checked value, or the default, of each option in `SpecOptions`."""

    algorithm: Algorithm
    width: int | None
    height: int | None
    shape: "str | Tiling | None"  # None leaves it to the region
    wrap: str | None
    preset: str | None
    levels: int
    mask: object  # a picture: an icon, a file or an array, which is checked as it is read
    picture: object  # `mask` then holds it too
    solid: bool
    text: str | None
    font: str | None
    fit: bool | None
    portrait: object
    crop: Crop | None
    reveal: object
    labyrinth: bool
    difficulty: str | None
    age: float | None  # a book's may lie between two birthdays
    path_width: float | None  # in points
    sheet: Mapping[str, Any] | None
    bias: str | None
    growing_method: str | None
    grain: float
    mirror: str | None
    weave: bool
    rooms: int
    braid: float
    percolation: float | None
    sparse: float
    loops: int
    vortices: int
    keys: int
    rule: str | None
    follow: str | None
    start: Position | None
    finish: tuple[Position, ...] | None
    ends: str
    min_steps: int | None
    max_steps: int | None
    # No option sets these.
    has_algorithm: bool = False  # the user named one, and so wants its true mazes
    goal: "Goal | None" = None  # what the design stage aims at
    scores: tuple[float, float] | None = None  # for a book's logic puzzle, in place of a grade
    puzzle_cells: int | None = None  # the size that suits a logic puzzle
    old_score: Callable[[Any], float] | None = None  # picks the maze of an old stored game

    @property
    def usual_cells(self) -> int | None:
        """The size that suits the grade, if there is one."""
        if self.puzzle_cells or self.difficulty is None:
            return self.puzzle_cells
        grade = GRADES[self.difficulty]
        return grade.random_cells if self.has_algorithm else grade.designed_cells

    @property
    def has_size(self) -> bool:
        return self.width is not None or self.height is not None

    @property
    def has_artwork(self) -> bool:
        return self.picture is not None or self.solid

    @property
    def has_rule(self) -> bool:
        return bool(self.keys or self.rule)

    @property
    def is_logic(self) -> bool:
        """Whether it is a designed logic puzzle. With no grade, one-way only adds arrows."""
        if self.rule != "one-way":
            return self.rule is not None
        return bool(self.difficulty or self.scores) and not self.has_algorithm

    @property
    def cell_shape(self) -> shapes.Shape:
        return shapes.wrap_shape(shapes.resolve_shape("shape", self.shape or "square"), self.wrap)

    @property
    def is_wound(self) -> bool:
        """Whether one long path is wound through the cells, in place of a generator's work."""
        return self.labyrinth or self.reveal is not None

    @property
    def steps(self) -> range:
        """The lengths that the route may have. It starts at 0 only if there need be no route."""
        least = self.min_steps or int(bool(self.max_steps))
        return range(least, (self.max_steps or _ANY_LENGTH) + 1)

    def make_extent(self, width: int, height: int) -> shapes.Extent:
        return shapes.check_extent(self.shape or "square", width, height, self.levels, self.wrap)


def check_fewest_steps(spec: Spec, fewest: int, where: str) -> None:
    """Refuse at once a `max_steps` that no carving could meet."""
    if spec.max_steps and fewest > spec.max_steps:
        raise OptionError(
            f"every route {where} has at least {fewest:,} steps: raise `max_steps`, "
            "or make the maze smaller"
        )


def make_spec(keywords: Mapping[str, Any]) -> Spec:
    spec = make_settings(Spec, SpecOptions, "generate", keywords)
    spec = spec._replace(has_algorithm=keywords.get("algorithm") is not None)
    if not spec.steps:
        raise OptionError(
            f"`min_steps` is more than `max_steps`: {spec.min_steps} and {spec.max_steps}"
        )
    spec = spec if keywords.get("shape") is not None else spec._replace(shape=None)
    if spec.has_artwork:
        spec = _suit_artwork(spec)
    if spec.fit is False and spec.cell_shape.is_flowing:
        raise OptionError(
            "`fit` cannot be turned off with the shape flow, whose cells always follow the outline"
        )
    if spec.follow or spec.rule == "follow":
        from clew.rules.patterns import USUAL_PATTERN

        if spec.rule not in (None, "follow"):
            raise OptionError(
                f"`follow` cannot be combined with `rule={spec.rule!r}`: a maze has one rule"
            )
        spec = spec._replace(rule="follow", follow=spec.follow or USUAL_PATTERN)
    if spec.is_logic:
        check_logic_options(str(spec.rule), keywords)
        spec = spec._replace(
            fit=bool(spec.fit) or spec.cell_shape.is_flowing
        )  # cut cells would leave marks little room
    if spec.text is not None:
        spec = _suit_words(spec)
    if spec.ends == "rooms" and spec.rooms < 2:
        raise OptionError("`ends='rooms'` needs `rooms` to be 2 or more")
    has_no_edge = spec.cell_shape.is_cube or spec.wrap == "both"
    if spec.ends == "longest-edge" and has_no_edge:
        raise OptionError(
            "`ends='longest-edge'` needs an outer wall, and this maze has none: "
            "try `ends='longest'`"
        )
    if spec.grain and not spec.cell_shape.is_sizable:
        raise OptionError("`grain` needs cells in rows, which a Tiling does not have")
    if spec.algorithm == PERCOLATION and spec.percolation is None:
        spec = spec._replace(percolation=_USUAL_PERCOLATION)
    return spec


def _suit_artwork(spec: Spec) -> Spec:
    """Corridors flow through a picture, unless the maze needs cells with more doors."""
    if spec.fit is False:
        raise OptionError(
            "`fit` cannot be turned off with `picture` or `solid`, which always cut the cells to "
            "fit the outline"
        )
    return _choose_flow(spec)._replace(mask=spec.mask if spec.solid else spec.picture)


def _suit_words(spec: Spec) -> Spec:
    """Words whose cells are cut become an artwork."""
    is_wanted = bool(spec.age or spec.path_width or spec.reveal is not None) and can_fit(
        spec._asdict()
    )
    is_cut = spec.fit if spec.fit is not None else is_wanted or spec.cell_shape.is_flowing
    return _choose_flow(spec) if is_cut else spec


def _choose_flow(spec: Spec) -> Spec:
    needs_doors = spec.is_wound or spec.vortices or spec.is_logic or spec.follow
    return spec._replace(shape=spec.shape or ("square" if needs_doors else "flow"), fit=True)
