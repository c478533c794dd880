"""The studio's limits on size, which are set by what a phone's memory allows."""

from clew.errors import OptionError

MOST_CELLS = 90_000
MOST_FITTED_CELLS = 22_500  # also for labyrinths, hidden pictures and designs
MOST_SOLID_CELLS = 10_000
MOST_CELLS_BY_LOOK = {"hedge": 4_900, "sketch": 22_500, "roads": 22_500}
LONGEST_SIDE = 500
MOST_PIXELS = 16_000_000  # in a PNG
MOST_WATCHED_SIDE = 40
MOST_PUZZLES = 200
MOST_FILE_BYTES = 32 * 2**20
MOST_PICTURE_PIXELS = 12_600_000  # a larger one to solve, or for a cover, is scaled down to this
MOST_FIGURE_SIDE = 1200  # and so is an outline or a portrait


def check_cells(cells: int, most: int = MOST_CELLS, what: str = "a maze") -> None:
    if cells > most:
        raise OptionError(
            f"in the browser, {what} may have at most {most:,} cells, and this one would have "
            f"{cells:,}; the clew command can make larger ones"
        )
