"""Serve the Play page: list the levels, begin a game, and run its frames."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from clew import checks
from clew.api.loading import loads
from clew.errors import ClewError, OptionError
from clew.frontends.studio import limits
from clew.frontends.studio.fields import Values
from clew.frontends.studio.figures import NO_FILES, Files
from clew.frontends.studio.game import Game
from clew.frontends.studio.making import make_from_form
from clew.game import rounds
from clew.game.campaign import LEVELS
from clew.game.records import DamagedRecords, Tally
from clew.game.rounds import CampaignLevel, Daily, Round
from clew.game.session import Session, format_clock

_SOLVER_SPEED = 12.0
_games: dict[str, Game] = {}  # the one that is being played, by its ticket


def list_levels(documents: list[str], today: str) -> dict[str, Any]:
    """List the campaign and the daily maze with their stars, and merge the records into one."""
    tally, is_damaged = _merge_records(documents)
    earned, daily = rounds.list_level_stars(tally), tally.best.get(f"daily {today}")
    reached = (*earned, 0).index(0)
    return {
        "levels": [
            {"title": level.adapt_to_window().title, "stars": stars, "open": index <= reached}
            for index, (level, stars) in enumerate(zip(LEVELS, earned, strict=True))
        ],
        "daily": daily and {"stars": daily.stars, "clock": format_clock(daily.seconds)},
        "document": tally.to_json(),
        "damaged": is_damaged,
    }


def begin_game(
    ticket: str,
    values: Values,
    documents: list[str],
    bookmark: dict[str, Any] | None = None,
    files: Files = NO_FILES,
) -> dict[str, Any]:
    """`values` name a `level`, a `daily` date, the user's `own` maze, or how to make one."""
    tally = Tally()
    with suppress(ClewError):  # the lobby tells of records that cannot be read
        tally = _merge_records(documents)[0]
    game = Game(_make_round(values, tally, files), tally)
    if bookmark:
        try:
            game.resume(bookmark)
        except (ClewError, LookupError, TypeError, ValueError):
            return begin_game(ticket, values, documents, None, files)
    _games.clear()
    _games[ticket] = game
    return game.describe()


def run_frame(ticket: str, **given: Any) -> dict[str, Any] | None:
    """Return None if that game is gone, as it is once the worker has restarted."""
    return _games[ticket].run_frame(**given) if ticket in _games else None


def _merge_records(documents: list[str]) -> tuple[Tally, bool]:
    tally, is_damaged = Tally(), False
    for document in documents:
        try:
            tally.merge_json(document, "the saved progress")
        except DamagedRecords:
            is_damaged = True
    return tally, is_damaged


def _make_round(values: Values, tally: Tally, files: Mapping[str, bytes]) -> Round:
    if "level" in values:
        number = int(values["level"][:9]) if values["level"].isdecimal() else values["level"]
        number = checks.check_integer("the level", number, 1, len(LEVELS))
        return CampaignLevel.choose(number, tally, _SOLVER_SPEED, has_window=True)
    if "daily" in values:
        try:
            day = date.fromisoformat(values["daily"])
        except ValueError:
            raise OptionError(f"{checks.format_value(values['daily'])} is not a date") from None
        return Daily(day, tally, _SOLVER_SPEED)
    if "own" not in values:
        maze = make_from_form(values, files).maze
    elif "maze" in files:
        maze = loads(files["maze"])
        limits.check_cells(maze.layout.grid.count_cells())
    else:
        raise OptionError("a link cannot hold a maze that was made from a file")
    return Round(Session(maze, solver_speed=_SOLVER_SPEED))
