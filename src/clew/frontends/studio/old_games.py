"""Convert the games that the first studio stored as a link, and so as options, to saved games.

This is the only code that needs a stored link to give the maze that it gave then.
"""

import json
from typing import Any
from urllib.parse import parse_qsl

from clew.frontends.studio.playing import DAMAGE, replay_game
from clew.frontends.studio.saved_games import SavedGame, open_game


def migrate_games(games: str, maze: str) -> dict[str, Any]:
    """`games` is a JSON list of links and bookmarks, the latest first.

    `maze` is the one maze that was made from a file: its name, a space, and its JSON.
    """
    own, _, content = maze.partition(" ")
    try:
        entries, is_damaged = [*json.loads(games or "[]")], False
    except DAMAGE:
        entries, is_damaged = [], True
    if own and f"own={own}" not in games:
        entries.append({"link": f"#play?own={own}"})
    found: list[SavedGame] = []
    for index, entry in enumerate(entries):
        try:
            values = dict(parse_qsl(entry["link"].removeprefix("#play?")))
            game = open_game(values, {"maze": content.encode()} if "own" in values else {})
            if "own" in values:
                game["formerly"] = f"own={own}"
            if "bookmark" in entry:
                game = replay_game(game, entry["bookmark"])
            found.append({**game, "played": len(entries) - index})
        except DAMAGE:
            is_damaged = True
    return {"games": found, "damaged": is_damaged}
