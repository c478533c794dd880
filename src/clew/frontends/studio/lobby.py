"""Serve Play's lobby: the campaign, the daily results, and progress that comes from a file."""

import json
from contextlib import suppress
from typing import Any

from clew import checks
from clew.errors import ClewError, OptionError
from clew.frontends.studio.figures import NO_FILES, Files
from clew.frontends.studio.playing import DAMAGE, replay_game
from clew.frontends.studio.saved_games import (
    LONGEST_TITLE,
    SavedGame,
    open_game,
    parse_day,
    unpack_maze,
)
from clew.game import rounds
from clew.game.campaign import LEVELS
from clew.game.records import FORMAT, DamagedRecords, Record, Tally
from clew.game.session import format_clock

_MOST_DRAWN = 5_000  # cells; a thumbnail of more is a grey blur
_DAMAGED_FILE = "that progress file is damaged, so nothing was imported"


def list_levels(documents: list[str], today: str) -> dict[str, Any]:
    """List the campaign and the daily maze with their stars, and merge the records into one."""
    tally, is_damaged = _merge_records(documents)
    earned, dailies = rounds.list_level_stars(tally), _find_dailies(tally)
    reached = (*earned, 0).index(0)
    return {
        "levels": [
            {"title": level.adapt_to_window().title, "stars": stars, "open": index <= reached}
            for index, (level, stars) in enumerate(zip(LEVELS, earned, strict=True))
        ],
        "daily": _describe_daily(today, dailies[today]) if today in dailies else None,
        "otherDays": len(dailies.keys() - {today}),
        "document": tally.to_json(),
        "damaged": is_damaged,
    }


def list_daily_results(documents: list[str]) -> list[dict[str, Any]]:
    """The latest comes first."""
    dailies = _find_dailies(_merge_records(documents)[0])
    return [_describe_daily(day, dailies[day]) for day in sorted(dailies, reverse=True)]


def draw_thumbnail(maze: str) -> str | None:
    found = unpack_maze(maze)
    return found.format("svg") if found.layout.grid.count_cells() <= _MOST_DRAWN else None


def import_progress(files: Files = NO_FILES) -> dict[str, Any]:
    """Check the whole of the command's progress file, or of the studio's, which adds `games`."""
    try:
        document = json.loads(files["progress"])
        is_progress = document["format"] == FORMAT
    except (*DAMAGE, RecursionError):
        is_progress = False
    if not is_progress:
        raise OptionError("that is not a clew progress file, so nothing was imported")
    tally = Tally()
    try:
        tally.merge_json(files["progress"], "that progress file")
    except DamagedRecords:
        raise OptionError(_DAMAGED_FILE) from None
    try:
        games = [_check_game(game) for game in document.get("games", [])]
    except DAMAGE:
        raise OptionError(_DAMAGED_FILE) from None
    wins = checks.format_count(len(tally.best), "win")
    return {
        "document": tally.to_json(),
        "games": games,
        "summary": f"Imported {wins} and {checks.format_count(len(games), 'unfinished game')}.",
    }


def _check_game(game: dict[str, Any]) -> SavedGame:
    """Build it again from its maze and its bookmark, so that nothing else is taken on trust."""
    kind, _, which = game["name"].partition("=")
    if kind in ("level", "daily"):
        found = open_game({kind: which})
    else:
        found = open_game(
            {"own": which}, {"maze": unpack_maze(game["maze"]).format("json").encode()}
        )
        found["title"] = str(game["title"])[:LONGEST_TITLE]
    found["played"] = checks.check_number("played", game["played"], 0, 1e14)
    return replay_game(found, game["bookmark"])


def _merge_records(documents: list[str]) -> tuple[Tally, bool]:
    tally, is_damaged = Tally(), False
    for document in documents:
        try:
            tally.merge_json(document, "the saved progress")
        except DamagedRecords:
            is_damaged = True
    return tally, is_damaged


def _find_dailies(tally: Tally) -> dict[str, Record]:
    found = {}
    for name, record in tally.best.items():
        if name.startswith("daily "):
            with suppress(ClewError):
                found[parse_day(name.removeprefix("daily ")).isoformat()] = record
    return found


def _describe_daily(day: str, record: Record) -> dict[str, Any]:
    moves, clock = checks.format_count(record.moves, "move"), format_clock(record.seconds)
    return {
        "day": day,
        "stars": record.stars,
        "result": f"{moves} in {clock}",
        "share": rounds.Daily(parse_day(day), Tally(), 1).format_win(record),
    }
