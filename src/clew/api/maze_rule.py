"""The public face of a maze's rule: its name, its sentence and its data."""

from typing import Any, Self

from clew.core.grid import Position
from clew.core.layout import Layout
from clew.core.rule import HEADING, LABEL, MINOTAUR, NUMBER, PORTAL, Mark
from clew.shapes import get_shape


class MazeRule(str):
    """The rule of a maze, as `Maze.rule` returns it.

    It is a `str` that equals the rule's name, so `maze.rule == "ice"` works. A property that
    belongs to another rule is empty or None. For doors and one-way passages, see `Maze.doors` and
    `Maze.arrows`.

    >>> rule = clew.generate(rule="no-left-turn", start=(0, 0), seed=1).rule
    >>> rule.name, rule.heading
    ('no-left-turn', 'right')
    >>> rule.numbers, rule.labels, rule.portals, rule.minotaur
    ({}, {}, {}, None)

    Attributes:
        name: The rule's name.
        explanation: One sentence that explains the rule to a player.
        pattern: For the rule "follow", the pattern to follow, such as "multiples of 7".
    """

    _maze: object
    _layout: Layout
    name: str
    explanation: str  # one sentence, for a player
    pattern: str | None  # what `follow` was given

    def __new__(cls, maze: object, layout: Layout) -> Self:
        assert layout.rule is not None
        rule = super().__new__(cls, layout.rule.name)
        rule._maze, rule._layout, rule.name = maze, layout, layout.rule.name
        rule.explanation, rule.pattern = layout.rule.explanation, layout.rule.setting or None
        return rule

    @property
    def numbers(self) -> dict[Position, int]:
        """For "jumps", a dict of the number at each position. The finish has 0."""
        return {position: mark.number for position, mark in self._list_marks(NUMBER)}

    @property
    def labels(self) -> dict[Position, str]:
        """For "follow", a dict of the text at each position."""
        return {position: mark.text for position, mark in self._list_marks(LABEL)}

    @property
    def portals(self) -> dict[Position, Position]:
        """For "portals", a dict from each portal's position to the position that it leads to."""
        places = [position for position, _ in self._list_marks(PORTAL)]
        return {place: places[index ^ 1] for index, place in enumerate(places)}

    @property
    def minotaur(self) -> Position | None:
        """For "minotaur", the position at which the Minotaur starts."""
        return next((position for position, _ in self._list_marks(MINOTAUR)), None)

    @property
    def heading(self) -> str | None:
        """For "no-left-turn", the direction that the player first faces, or None if any."""
        marks = [mark for _, mark in self._list_marks(HEADING) if mark.cell == self._layout.start]
        return get_shape(self._layout.grid).moves[marks[0].number] if marks else None

    def _list_marks(self, role: str) -> list[tuple[Position, Mark]]:
        position = self._layout.grid.position
        return [(position(mark.cell), mark) for mark in self._layout.marks if mark.role == role]

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self._maze, "rule")
