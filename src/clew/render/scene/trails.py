"""Put letters or numbers in order along the route, with decoys off it. Lengths are in cells."""

from bisect import bisect_right
from collections.abc import Callable

import numpy as np

from clew import solvers
from clew.core import arrays
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.errors import NoRoute, OptionError
from clew.render import fonts
from clew.render.scene.layers import Discs, Label, Layer
from clew.render.scene.spacing import Spacing, find_bridge_cells, has_stairs
from clew.render.style import Style
from clew.rules.patterns import list_decoy_items

_DECOYS = 1.5  # for each item of the trail
_MOST_DECOYS = 0.22  # of the cells off the route


def choose_type_size(items: tuple[str, ...], room: float, font: str | None = None) -> float:
    """Choose one size for all items, so that a decoy looks like any other."""
    widest = max(map(fonts.load_bold(font).measure, items))
    return room * min(0.66, 0.84 / widest)


def choose_cells(layout: Layout, items: tuple[str, ...]) -> dict[int, str]:
    """Map cells to their text. A cell with another mark is used only if too few are free."""
    route = [*map(int, solvers.search(layout))]
    if not route:
        raise NoRoute
    first_steps: dict[int, int] = {}  # a route that fetches keys passes some cells again
    for step, cell in enumerate(route[:-1]):
        first_steps.setdefault(cell, step)
    inner = [*first_steps.values()][1:]
    if len(items) > len(inner):
        raise OptionError(
            f"the route has room for only {len(inner)} of the {len(items)} items in the `trail`: "
            "make the maze larger"
        )
    taken = {layout.start, *layout.finishes, *find_bridge_cells(layout)}
    taken |= {cell for mark in layout.marks for cell in (mark.cell, mark.other)}

    def is_free(cell: int) -> bool:
        return cell not in taken and not has_stairs(layout, cell)

    free = [step for step in inner if is_free(route[step])]
    if len(free) < len(items):
        free = sorted(sorted(inner, key=lambda step: not is_free(route[step]))[: len(items)])
    steps = [free[(2 * n + 1) * len(free) // (2 * len(items))] for n in range(len(items))]
    trail = {route[step]: item for step, item in zip(steps, items, strict=True)}
    return trail | _choose_decoys(layout, route, steps, items, is_free)


def draw_trail(
    trail: dict[int, str], style: Style, spacing: Spacing, room: float
) -> tuple[list[Layer], list[Layer]]:
    """Return discs of bare floor, which go under the walls, and the labels that stand on them."""
    font = fonts.load_bold(style.trail_font)
    size = choose_type_size(style.trail, room, style.trail_font)
    disc = Discs("floor", np.zeros((1, 2)), 0.46 * room)
    places = [spacing.place_mark("trail", cell, disc.radius) for cell in trail]
    labels: list[Layer] = [
        _centre_label(Label("wall", text, centre, scale * size, font))
        for text, (scale, centre) in zip(trail.values(), places, strict=True)
    ]
    return [disc.transform(*place) for place in places], labels


def _centre_label(label: Label) -> Label:
    """A script with no capitals may hang far below the baseline, so its ink is centred."""
    if not any(map(str.isalpha, label.text)) or label.text.upper() != label.text.lower():
        return label
    middle = label.baseline[1] + label.size * sum(label.font.measure_ink(label.text)) / 2
    return label._replace(centre=label.centre + (0, label.centre[1] - middle))


def _choose_decoys(
    layout: Layout,
    route: list[int],
    steps: list[int],
    items: tuple[str, ...],
    is_free: Callable[[int], bool],
) -> dict[int, str]:
    """Scatter decoys, but never the item that a solver who turned off there is looking for."""
    rng, flood = Rng(layout.seed or 0), Flood(layout.grid, layout.cells)
    flood.spread(tuple(dict.fromkeys(route)))
    cells = np.flatnonzero(arrays.as_array(flood.steps) > 0).tolist()
    sought: dict[int, set[str]] = {}
    for step, cell in enumerate(route):
        passed = bisect_right(steps, step)
        sought.setdefault(cell, set()).update(items[passed : passed + 1])
    pool = list_decoy_items(items)
    wanted = min(max(_DECOYS * len(items), len(cells) / 12), _MOST_DECOYS * len(cells) + 1, 300)
    found: dict[int, str] = {}
    while cells and len(found) < int(wanted):
        at = rng.below(len(cells))
        cell, cells[at] = cells[at], cells[-1]
        cells.pop()
        if is_free(cell) and not any(other in found for other in layout.list_linked(cell)):
            right = sought[flood.trace_route(cell)[0]]
            wrong = [item for item in pool if item not in right]
            found[cell] = wrong[rng.below(len(wrong))] if wrong else "?"
    return found
