"""A chase in real time: the player's pace and noise, the Minotaur, and what each knows."""

from collections import deque
from collections.abc import Callable
from typing import Any

from clew.core.layout import Layout
from clew.errors import NoRoute, OptionError
from clew.game.corridors import Corridors
from clew.game.hunter import SIGHT, Hunter, Mood

MAZE: dict[str, Any] = {"width": 16, "height": 11, "braid": 1.0}
WALK, RUN = 2.8, 4.6  # cells a second
EARSHOT = 9  # steps within which the player hears the Minotaur: farther than it sees or hears
FIRST_PERSON_PACE = 0.55  # the Minotaur's, since a player who must turn to look is slower
_WALK_NOISE, _RUN_NOISE = 2, 7  # steps within which the Minotaur hears the player
_FROM_START, _FROM_FINISH = 8, 4  # the fewest steps to its lair, and to where it patrols
_MOST_CELLS = 10_000
_MOMENT = 1 / 60  # seconds, so that no tick is long enough for two to pass through each other
_REMARKS: dict[Mood, str] = {
    "asleep": "The Minotaur is asleep, but not for long.",
    "prowling": "The Minotaur is prowling. It hears you if you run.",
    "alerted": "The Minotaur has heard you.",
    "charging": "The Minotaur is charging. Run!",
    "searching": "The Minotaur is searching for you.",
    "resting": "The Minotaur is out of breath.",
}


class Chase:
    """It waits for the player's first move, and after a pause for their next."""

    def __init__(self, layout: Layout) -> None:
        _check_maze(layout)
        self.corridors = Corridors(layout)
        self.minotaur = _place_minotaur(layout, self.corridors)
        self.is_paused = True
        self.is_running = False
        self.has_begun = self.has_caught = False
        self._player = layout.start
        self._plan: deque[int] = deque()  # the cells that the player is to step on
        self._busy = 0.0  # seconds until the player's next step
        self._near: dict[int, int] = {}
        self._in_sight: set[int] = set()
        self._look_round()

    @property
    def distance(self) -> int | None:
        """The steps to the Minotaur, or None if it is out of earshot."""
        return self._near.get(self.minotaur.cell)

    @property
    def player_speed(self) -> float:
        return RUN if self.is_running else WALK

    @property
    def is_ready(self) -> bool:
        """Whether the player would take a step at once."""
        return self._busy <= 0 and not self._plan

    def pause(self) -> None:
        self.is_paused = True
        self._plan.clear()

    def resume(self) -> None:
        self.is_paused, self.has_begun = False, True

    def get_remark(self) -> str:
        if self.has_caught:
            return "The Minotaur has caught you."
        if not self.has_begun:
            return "Reach F before the Minotaur catches you. Move to begin."
        return "Paused. Move to go on." if self.is_paused else _REMARKS[self.minotaur.mood]

    def plan_move(self, direction: int, run: bool) -> bool:
        """Replace the player's plan with a step, or with a run to the next fork."""
        if not (cell := self.corridors.exits[self._player].get(direction)):
            return False
        self.plan_walk(self.corridors.extend_to_fork(self._player, cell) if run else [cell], run)
        return True

    def plan_walk(self, cells: list[int], run: bool) -> None:
        self._plan, self.is_running = deque(cells), run
        self.resume()

    def follow_plan(self, step: Callable[[int], object]) -> None:
        """Call `step` with the direction of the player's next step, if that is due."""
        if self._plan and self._busy <= 0:
            cell, exits = self._plan.popleft(), self.corridors.exits[self._player]
            self._busy += 1 / self.player_speed
            step(next(way for way in exits if exits[way] == cell))

    def note_step(self, cell: int) -> None:
        self._player = cell
        self._look_round()
        noise = _RUN_NOISE if self.is_running else _WALK_NOISE
        if self._near.get(self.minotaur.cell, EARSHOT) <= noise:
            self.minotaur.hear(cell)
        self._meet()

    def advance(self, seconds: float, step: Callable[[int], object]) -> float:
        """Let a moment pass at most, and return how long that was."""
        seconds = min(seconds, _MOMENT)
        self._busy = max(self._busy, 0) - seconds
        self.minotaur.advance(seconds)
        self._meet()
        if not self.has_caught:
            self.follow_plan(step)
        return seconds

    def _look_round(self) -> None:
        self._near = self.corridors.count_steps([self._player], EARSHOT)
        self._in_sight = self.corridors.find_in_sight(self._player, 3 * SIGHT)
        self._meet()

    def _meet(self) -> None:
        minotaur = self.minotaur
        self.has_caught = minotaur.cell == self._player
        minotaur.is_noticed = minotaur.cell in self._near or minotaur.cell in self._in_sight
        if minotaur.cell in self._in_sight:
            minotaur.look_for(self._player)


def _check_maze(layout: Layout) -> None:
    if layout.rule:
        raise OptionError("a chase needs a maze without keys or any other rule")
    if layout.grid.levels > 1:
        raise OptionError("a chase needs a maze of one level")
    if layout.grid.count_cells() > _MOST_CELLS:
        raise OptionError(f"a chase needs a maze of at most {_MOST_CELLS:,} cells")


def _place_minotaur(layout: Layout, corridors: Corridors) -> Hunter:
    """It sleeps past the middle of the shortest route, and patrols on and near that route."""
    from_start = corridors.count_steps([layout.start])
    if not (finishes := [cell for cell in from_start if cell in layout.finishes]):
        raise NoRoute
    if sum(len(corridors.exits[cell]) for cell in from_start) < 2 * len(from_start):
        raise OptionError(
            "a chase needs a maze with loops, or there is no way round the Minotaur; "
            "add loops with `braid`"
        )
    sanctuary = {*corridors.count_steps(finishes, _FROM_FINISH - 1)}
    route = corridors.find_way(layout.start, finishes[0]) or finishes
    lairs = corridors.count_steps([route[len(route) * 2 // 3]])
    lair = next((c for c in lairs if from_start[c] >= _FROM_START and c not in sanctuary), None)
    if lair is None:
        raise OptionError(
            "this maze is too small for a chase: the Minotaur would start too near the player"
        )
    beat = corridors.count_steps([lair, *route[len(route) // 4 :]], 2)
    haunts = [cell for cell in beat if cell not in sanctuary]
    return Hunter(corridors, lair, haunts, sanctuary, layout.seed or 0)
