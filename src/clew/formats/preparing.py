"""Apply the two options that most writers share: `entrances` and `solution`."""

from librt.vecs import vec
from mypy_extensions import i32

from clew.core.ends import with_entrances
from clew.core.layout import Layout
from clew.errors import NoRoute
from clew.formats.settings import EntranceSettings, RouteSettings


def prepare_drawing(layout: Layout, settings: RouteSettings) -> tuple[Layout, vec[i32]]:  # inline
    """Return the layout to draw, and the route to draw on it, which may be empty."""
    layout = open_entrances(layout, settings)
    return layout, resolve_route(layout, settings.solution)


def open_entrances(layout: Layout, settings: EntranceSettings) -> Layout:  # inline
    return with_entrances(layout) if settings.entrances else layout


def resolve_route(layout: Layout, solution: bool | vec[i32]) -> vec[i32]:  # inline
    if not isinstance(solution, bool):
        return solution
    if not solution:
        return vec[i32]()
    from clew import solvers

    route = solvers.search(layout)
    if not len(route):
        raise NoRoute
    return route
