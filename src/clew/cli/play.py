"""`clew play` starts a game in the terminal or in a window."""

import datetime
import re
import sys
from typing import Annotated, Any, TypedDict

import click

import clew
from clew import checks
from clew.checks import format_count
from clew.cli import mazes, options
from clew.cli.flags import PATH, Command, make_flags, pop_given
from clew.cli.messages import progress_bar, say
from clew.errors import NoRoute, OptionError
from clew.game import chase
from clew.game.puzzle_rounds import DailyPuzzle, FreePuzzle, WorldLevel
from clew.game.records import Records
from clew.game.rounds import LOOKS, CampaignLevel, ChaseRound, Daily, Round, list_level_stars
from clew.game.session import Action, Session
from clew.game.world_map import CAMPAIGN, WorldMap
from clew.game.worlds import WORLDS, list_world_stars
from clew.options import (
    FILE,
    FLAG,
    Kind,
    Option,
    Settings,
    accept_choice,
    accept_integer,
    accept_number,
    exclude,
    format_command,
    format_short_flag,
    make_settings,
    require,
)
from clew.rules import LOGIC_RULES
from clew.shapes import NAMED_SHAPES, SOLIDS


def _parse_size(name: str, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text)
    if not found:
        raise OptionError(f"a size must be written like 1280x720, not {checks.format_value(text)}")
    width, height = (
        checks.check_integer("each side of the window", int(n), 120, 8192) for n in found.groups()
    )
    return width, height


def _parse_date(name: str, text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise OptionError(
            f"a date must be written like 2027-01-31, not {checks.format_value(text)}"
        ) from None


_SCORED = ("campaign", "world", "level", "daily", "daily_puzzle", "date")
_UNAIDED = exclude("fog", "solve")
_NOT_DAILY = ("campaign", "world", "level", "fog", "solve")
_DAILY = exclude(*_NOT_DAILY)
_IN_WINDOW = require("view", values=["2d", "3d"])


class _GameOptions(TypedDict, total=False):
    """The game"""

    view: Annotated[
        str,
        Option(
            "Play in the terminal, or in a 2d or 3d window.",
            accept_choice(["terminal", "2d", "3d"]),
            "terminal",
        ),
    ]
    campaign: Annotated[
        bool,
        Option(
            "Choose from a map of 100 mazes and logic puzzles.", FLAG, False, conflicts=_UNAIDED
        ),
    ]
    world: Annotated[
        str | None,
        Option(
            "Play your next level in this world. A world is a series of logic puzzles with "
            "one rule.",
            accept_choice([*WORLDS]),
            without="no world",
            conflicts=_UNAIDED,
        ),
    ]
    level: Annotated[
        int | None,
        Option(
            "Play this level of the campaign, or of the world that --world names. You must "
            "have reached it.",
            accept_integer(1, 10**6)._replace(values=""),
            without="no level",
            conflicts=_UNAIDED,
        ),
    ]
    daily: Annotated[
        bool,
        Option("Play today's maze, which is the same for everyone.", FLAG, False, conflicts=_DAILY),
    ]
    daily_puzzle: Annotated[
        bool,
        Option("Play today's logic puzzle.", FLAG, False, conflicts=exclude("daily", *_NOT_DAILY)),
    ]
    date: Annotated[
        str | None,
        Option(
            "Play the daily maze or puzzle of this date.",
            Kind(_parse_date, "YYYY-MM-DD"),
            without="today",
            conflicts=_DAILY,
        ),
    ]
    chase: Annotated[
        bool,
        Option(
            "Escape a Minotaur that hunts you in real time. Requires --view 2d or --view 3d.",
            FLAG,
            False,
            conflicts=exclude(*_SCORED, "solve"),
        ),
    ]
    endless: Annotated[
        bool,
        Option(
            "Walk from flag to flag in a maze that never ends.",
            FLAG,
            False,
            conflicts=exclude(*_SCORED, "chase", "solve"),
        ),
    ]
    fog: Annotated[bool, Option("Hide the parts of the maze that you have not seen.", FLAG, False)]
    solve: Annotated[
        bool, Option("Let the computer play, using the right-down solver.", FLAG, False)
    ]
    speed: Annotated[
        float,
        Option(
            "The speed at which the computer plays, in steps per second.",
            accept_number(0.5, 100_000, "N"),
            20,
            {"3d": 3},
        ),
    ]


class _WindowOptions(TypedDict, total=False):
    """The window"""

    size: Annotated[
        str,
        Option(
            "The size of the window, in pixels.",
            Kind(_parse_size, "WxH"),
            "1280x720",
            needs=_IN_WINDOW,
        ),
    ]
    look: Annotated[
        str | None,
        Option(
            "The look of the walls in the 3D view.",
            accept_choice(LOOKS),
            usual=LOOKS[0],
            needs=_IN_WINDOW,
        ),
    ]
    fullscreen: Annotated[bool, Option("Play in full screen.", FLAG, False, needs=_IN_WINDOW)]
    screenshot: Annotated[
        str,
        Option(
            "Save one frame of the game to this image file, and exit.",
            FILE,
            without="play the game",
            needs=_IN_WINDOW,
        ),
    ]


class PlayOptions(_GameOptions, _WindowOptions, total=False):
    """All the options of `clew play`."""


class PlaySettings(Settings):
    view: str
    campaign: bool
    world: str | None
    level: int | None
    daily: bool
    daily_puzzle: bool
    date: datetime.date | None
    chase: bool
    endless: bool
    fog: bool
    solve: bool
    speed: float
    size: tuple[int, int]
    look: str | None
    fullscreen: bool
    screenshot: str | None


_GAME, _WINDOW = make_flags(_GameOptions), make_flags(_WindowOptions)
_WITHOUT_LOOPS = ("age", "labyrinth", "reveal")
_SIDES = ("width", "height")
_WINDOW_MAZES = {"2d": (20, 12), "3d": (10, 10)}


@click.command(
    "play",
    cls=Command,
    params=[*_GAME, *_WINDOW, *options.NEW_MAZE, *options.ENDS, *options.READING],
    common=(
        "view",
        "campaign",
        "daily",
        "chase",
        "endless",
        "fog",
        "width",
        "height",
        "difficulty",
        "rule",
    ),
)
@click.argument("file", type=PATH, required=False)
def command(file: str | None, **values: Any) -> None:
    """Play a maze in the terminal, or in a 2D or 3D window.

    You are @, and the finish is F. With a FILE, you play the maze in that file.

    \b
    Keys:
      arrows, WASD, hjkl   move; hold Shift to run to the next junction
      u                    undo
      ?                    show a hint
      p                    let the computer play
      b                    show or hide the trail of where you have been
      f                    turn fog on or off
      m                    show or hide the map of a large maze (terminal)
      Tab                  switch between 2D and 3D (window)
      q                    quit

    \b
    Examples:
      clew play
      clew play --campaign
      clew play maze.png --view 3d
      clew play --world ice
      clew play --rule minotaur --difficulty hard
      clew play --daily-puzzle
      clew play --daily --view 2d
      clew play --chase --view 2d
      clew play --endless
      clew play --shape cube --view 2d
      clew play --keys 3
      clew play -W 100 -H 100 --fog
      clew play --view 2d --shape hex
      clew play maze.png --solve
    """
    game, window = pop_given(values, _GAME), pop_given(values, _WINDOW)
    view = game.get("view", "terminal")
    settings = make_settings(PlaySettings, PlayOptions, "play", game | window, view)
    if view == "terminal" and settings.chase:
        raise OptionError("--chase requires a window: add --view 2d or --view 3d")
    if view == "terminal":
        from clew.frontends.terminal import screen

        screen.require_terminal(instead="try --view 2d")
    if scored := [name for name in _SCORED if getattr(settings, name)]:
        _refuse_maze_flags(scored[0], {"FILE": file, **values})
        _play_scored(settings)
        return
    if settings.endless:
        _play_endless(settings, game, {"FILE": file, **values})
        return
    is_puzzle = file is None and _settle_puzzle(values)
    if file is None:
        if settings.chase:
            _choose_chase_maze(values)
        is_sized = is_puzzle or mazes.has_size(values)
        shape = NAMED_SHAPES[values["shape"] or "square"]
        if shape.is_cube and not is_sized and view == "terminal":
            width, height = screen.find_fitting_size()
            values["width"] = max(2, min(width // 4, height // 3))
        elif not (is_sized or shape.is_round or shape.is_solid):
            values["width"], values["height"] = (
                _WINDOW_MAZES.get(view) or screen.find_fitting_size()
            )
            if values["wrap"]:  # an even number of rows suits hexagons too
                values["width"], values["height"] = (max(4, values[n] // 2 * 2) for n in _SIDES)
        values["seed"] = checks.resolve_seed(values["seed"])
    again = {name: value for name, value in values.items() if value is not None} | game

    def begin(seed: int) -> Session:
        if file:
            return _begin_session(mazes.load_maze(file, values)[0], settings)
        maze = clew.generate(**mazes.pop_maze_options(values | {"seed": seed}))
        return _begin_session(maze, settings)

    if is_puzzle:
        first: Round = FreePuzzle(begin, values["seed"])
    else:
        first = (ChaseRound if settings.chase else Round)(begin(values["seed"]))
    if last := _play_rounds(first, settings):
        again.pop("solve", None)
        again |= {"seed": last.seed} if isinstance(last, FreePuzzle) else {}
        print(last.session.outcome())
        print("Play this maze again:", format_command(["play", *([file] if file else [])], again))


def _begin_session(maze: clew.Maze, settings: PlaySettings) -> Session:
    progress_bar.end()
    if settings.chase and maze.shape in SOLIDS:
        raise OptionError(f"a chase needs a flat maze, not a {maze.shape}")
    session = Session(maze.to_cells(), settings.fog, settings.speed, settings.chase)
    if session.shortest is None:
        raise NoRoute
    if settings.solve:
        session.act(Action.SOLVE)
    return session


def _settle_puzzle(values: dict[str, Any]) -> bool:
    """Return whether the flags ask for a designed puzzle. One-way is designed only for a grade."""
    if values["rule"] != "one-way":
        return values["rule"] in LOGIC_RULES or values["follow"] is not None
    if {name for name, value in values.items() if value is not None} <= {"rule", "seed", "shape"}:
        values["difficulty"] = "medium"
    return values["difficulty"] is not None


def _choose_chase_maze(values: dict[str, Any]) -> None:
    """Fill in the options of a maze that suits a chase, where the player has left them open."""
    for name in _WITHOUT_LOOPS:
        if values[name]:
            raise OptionError(f"a chase needs a maze with loops, which `{name}` does not make")
    if values["rule"] or values["follow"]:
        raise OptionError("--chase cannot be combined with --rule or --follow")
    usual = dict(chase.MAZE)
    if (
        mazes.has_size(values)
        or NAMED_SHAPES[values["shape"] or "square"].is_round
        or values["shape"] in SOLIDS
    ):
        del usual["width"], usual["height"]
    values |= {name: value for name, value in usual.items() if values[name] is None}


def _refuse_maze_flags(scored: str, maze_flags: dict[str, Any]) -> None:
    """A scored or an endless game comes with a maze of its own."""
    for name, value in maze_flags.items():
        if value is not None:
            given = "a file" if name == "FILE" else format_short_flag(name)
            raise OptionError(f"`{scored}` cannot be combined with {given}")


def _play_endless(settings: PlaySettings, game: dict[str, Any], values: dict[str, Any]) -> None:
    from clew.game.endless import EndlessRound, EndlessSession

    seed, algorithm = values.pop("seed"), values.pop("algorithm")
    _refuse_maze_flags("endless", values)
    world = clew.World(seed, algorithm=algorithm)
    first = EndlessRound(EndlessSession(world.make_window, world.seed, settings.fog))
    if _play_rounds(first, settings):
        again = game | {"seed": world.seed} | ({"algorithm": algorithm} if algorithm else {})
        print(first.session.outcome())
        print("Play this world again:", format_command(["play"], again))


def _play_scored(settings: PlaySettings) -> None:
    """A daily game stands alone, and a level leads back to the map."""
    records, day, speed = Records(), settings.date or datetime.date.today(), settings.speed
    try:
        if settings.daily_puzzle:
            last = _play_rounds(DailyPuzzle(day, records, speed), settings)
        elif settings.daily or settings.date:
            last = _play_rounds(Daily(day, records, speed), settings)
        else:
            world_map = WorldMap(records, day, speed, settings.view != "terminal")
            first = None
            if settings.world or settings.level:
                first = world_map.open_level(settings.world or CAMPAIGN, settings.level)
            last = _play_rounds(first, settings, world_map)
    finally:
        for notice in records.notices:
            say(notice)
    if last:
        report = "\n".join(_list_last_words(last, records))
        has_stars = "utf" in sys.stdout.encoding.lower()
        print(report if has_stars else report.replace("★", "*").replace("☆", "-"))


def _list_last_words(last: Round, records: Records) -> list[str]:
    lines = [" ".join([f"{last.title}.", *last.report_outcome()])]
    if isinstance(last, CampaignLevel | WorldLevel):
        is_world = isinstance(last, WorldLevel)
        earned = list_world_stars(last.world, records) if is_world else list_level_stars(records)
        stars = format_count(sum(earned), "star")
        lines.append(f"You have won {sum(map(bool, earned))} of {len(earned)} levels, and {stars}.")
    return [*lines, *filter(None, [last.format_for_sharing()])]


def _play_rounds(
    first: Round | None, settings: PlaySettings, world_map: WorldMap | None = None
) -> Round | None:
    """Play from this round on, or else from the map. Return the last round played, if any."""
    progress_bar.end()
    if (view := settings.view) == "terminal":
        from clew.frontends.terminal import play, screen
        from clew.frontends.terminal.world_map import explore

        if first:
            screen.require_terminal(first.session.layout, "try --view 2d")
        return explore(world_map, first) if world_map else first and play.play(first)
    from clew.frontends.window import launch

    if settings.screenshot and (shown := first or world_map):
        launch.save_screenshot(shown, view, settings.size, settings.screenshot, settings.look)
        return None
    return launch.play(first, view, settings.size, settings.fullscreen, settings.look, world_map)
