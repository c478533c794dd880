"""The two options that most writers share."""

from librt.vecs import vec
from mypy_extensions import i32

from clew.core.ends import with_entrances
from clew.core.layout import Layout
from clew.errors import NoRoute

Solution = bool | vec[i32]  # whether to find a shortest route, or the route to show


def prepare(layout: Layout, entrances: bool, solution: Solution = False) -> tuple[Layout, vec[i32]]:
    """The layout to draw, and the route to draw on it, which may be empty."""
    if entrances:
        layout = with_entrances(layout)
    if not isinstance(solution, bool):
        return layout, solution
    if not solution:
        return layout, vec[i32]()
    from clew import solvers

    route = solvers.search(layout)
    if not len(route):
        raise NoRoute
    return layout, route
