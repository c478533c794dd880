"""The campaign's levels, the daily maze, and how a game is scored."""

from datetime import date
from typing import Any, NamedTuple

from clew.core.rng import derive_seed
from clew.game.session import Session


class Variant(NamedTuple):
    """How a level differs in a window, which shows any shape. An empty title or tip is ignored."""

    options: dict[str, Any]
    title: str = ""
    tip: str = ""


class Level(NamedTuple):
    """`options` make the level's maze. The options, title and tip are those for the terminal."""

    title: str
    options: dict[str, Any]
    tip: str = ""
    fog: bool = False
    in_a_window: Variant | None = None

    def adapt_to_window(self) -> "Level":
        options, title, tip = self.in_a_window or Variant({})
        return Level(title or self.title, self.options | options, tip or self.tip, self.fog)


def _make_options(
    width: int, height: int, algorithm: str, seed: int, **options: Any
) -> dict[str, Any]:
    return {"width": width, "height": height, "algorithm": algorithm, "seed": seed, **options}


def _make_icon_options(name: str, width: int, seed: int, **options: Any) -> dict[str, Any]:
    ground = {"mask": f"icon:{name}", "width": width, "fit": False, "ends": "longest"}
    return {**ground, "seed": seed, **options}


def _make_shape_options(name: str, width: int, height: int) -> dict[str, Any]:
    return {"shape": name, "width": width, "height": height}


_RUNNING = "Hold Shift to run to the next fork."
_SLANTING = "Press the arrow that points most nearly along a slanting passage."
TIPS_FOR_TOUCH = {  # in place of each tip that speaks of the keyboard
    _RUNNING: "Tap a cell nearby to walk to it.",
    _SLANTING: "Each cell has six sides.",
}
_WINDING, _BUSHY, _EVEN = "recursive-backtracking", "prim", "wilson"
_FITTED = Variant({"fit": True, "ends": "corners"})
LEVELS = (
    Level("First Steps", _make_options(7, 5, _EVEN, 77), "Walk @ to F."),
    Level("The Long Way Round", _make_options(11, 7, "hunt-and-kill", 72), _RUNNING),
    Level("A Locked Door", _make_options(10, 7, _EVEN, 11, keys=1), "Fetch the key first."),
    Level(
        "Roundabouts",
        _make_options(14, 8, "kruskal", 70, braid=0.45),
        "Many ways lead there. Find the shortest.",
    ),
    Level("Heart", _make_icon_options("heart", 15, 1), in_a_window=_FITTED),
    Level("Mist", _make_options(8, 6, _EVEN, 5), "You see only what you have passed.", fog=True),
    Level(
        "Two Keys",
        _make_options(14, 9, _EVEN, 59, keys=2),
        "Each key opens the door of its own colour.",
    ),
    Level(
        "Thicket",
        _make_options(16, 9, _BUSHY, 41),
        "Most side passages end soon.",
        in_a_window=Variant(_make_shape_options("hex", 13, 10), "Honeycomb", _SLANTING),
    ),
    Level("The Cellars", _make_options(18, 10, _WINDING, 56, rooms=4, sparse=0.3, keys=1)),
    Level("Cat", _make_icon_options("cat", 22, 35), in_a_window=_FITTED),
    Level(
        "The Courtyard",
        _make_options(18, 10, _EVEN, 94, finish=(9, 5)),
        "The finish is in the middle.",
        in_a_window=Variant({**_make_shape_options("circle", 8, 8), "finish": None}, "Rings"),
    ),
    Level("Lantern", _make_options(11, 8, _WINDING, 44, keys=1, braid=0.3), fog=True),
    Level("Three Keys", _make_options(19, 11, "kruskal", 7, keys=3)),
    Level(
        "Back Streets",
        _make_options(19, 11, _WINDING, 64, braid=0.4, keys=2),
        in_a_window=Variant(
            {"width": 9, "height": 7, "levels": 2, "keys": 1, "braid": 0}, "Upstairs"
        ),
    ),
    Level("Rabbit", _make_icon_options("rabbit", 26, 23, keys=1), in_a_window=_FITTED),
    Level(
        "Twists and Turns",
        _make_options(22, 13, "hunt-and-kill", 18),
        in_a_window=Variant(_make_shape_options("organic", 21, 13), "Pebbles"),
    ),
    Level("The Crypt", _make_options(16, 12, _WINDING, 43, rooms=5, sparse=0.4, keys=2), fog=True),
    Level(
        "Crossroads",
        _make_options(24, 13, _EVEN, 2, braid=0.3),
        in_a_window=Variant(_make_shape_options("triangle", 29, 11), "Shards"),
    ),
    Level("Four Keys", _make_options(24, 14, _EVEN, 19, keys=4, braid=0.15)),
    Level("Ghost", _make_icon_options("ghost", 18, 20), fog=True, in_a_window=_FITTED),
    Level(
        "Brambles",
        _make_options(26, 15, _BUSHY, 21, keys=2),
        in_a_window=Variant(_make_shape_options("cairo", 24, 14), "Cobbles"),
    ),
    Level(
        "The Vault",
        _make_options(26, 15, _WINDING, 22, keys=3, finish=(13, 7)),
        in_a_window=Variant({**_make_shape_options("circle", 11, 11), "finish": None}),
    ),
    Level("Murk", _make_options(18, 13, _WINDING, 23, braid=0.6, keys=2), fog=True),
    Level(
        "The Warren",
        _make_options(28, 16, "kruskal", 24, keys=3),
        in_a_window=Variant(_make_shape_options("octagon", 25, 15), "Mosaic"),
    ),
    Level("Skull", _make_icon_options("skull", 27, 25, keys=3), in_a_window=_FITTED),
    Level(
        "The Dungeon",
        _make_options(30, 17, _EVEN, 26, keys=4),
        in_a_window=Variant({"width": 12, "height": 10, "levels": 3, "keys": 3}, "The Tower"),
    ),
    Level("Five Keys", _make_options(32, 18, _WINDING, 27, keys=5, rooms=6, braid=0.2)),
    Level(
        "Nightfall",
        _make_options(22, 15, _EVEN, 28, keys=2),
        fog=True,
        in_a_window=Variant(_make_shape_options("hex", 19, 16), "Night Hive"),
    ),
    Level("Castle", _make_icon_options("castle", 40, 29, keys=4, braid=0.15), in_a_window=_FITTED),
    Level(
        "The Labyrinth",
        _make_options(34, 22, _WINDING, 30, keys=6, rooms=9, sparse=0.25, braid=0.2),
        "Six keys, in the dark.",
        fog=True,
    ),
)
# From Monday: the week grows harder.
_WEEK = (
    (_make_options(14, 9, _EVEN, 0), False),
    (_make_options(16, 10, _WINDING, 0, braid=0.5), False),
    (_make_options(16, 10, "kruskal", 0, keys=2), False),
    (_make_options(12, 9, _WINDING, 0, braid=0.3), True),
    (_make_options(19, 11, _WINDING, 0, rooms=4, keys=3), False),
    (_make_options(19, 11, _EVEN, 0, keys=4, braid=0.2), False),
    (_make_options(17, 11, _WINDING, 0, rooms=3, sparse=0.3, keys=2), True),
)


def make_daily_level(day: date) -> Level:
    """Return the day's maze. Its cells are squares, so that it is the same in every view."""
    options, fog = _WEEK[day.weekday()]
    seed = derive_seed(day.toordinal(), 0)
    return Level(day.isoformat(), {**options, "ends": "longest", "seed": seed}, fog=fog)


def count_stars(session: Session, is_blind: bool) -> int:
    """Score the steps taken against the fewest. A player who cannot see it all is allowed more."""
    if not session.won:
        return 0
    three, two = (1.8, 3.0) if is_blind else (1.1, 1.6)
    shortest = session.shortest or 0
    earned = 1 + sum(session.moves <= share * shortest + 2 for share in (three, two))
    return min(earned, 2) if session.hints_used or session.has_peeked else earned
