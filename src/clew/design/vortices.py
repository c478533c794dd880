"""Set vortices into a carved maze, after Xu and Kaplan's "Vortex maze construction" (2007).

The maze is joined up anew, as in Kruskal's algorithm: first the vortices, then a route through
them, then the old passages, and last whichever walls must open. So it is perfect, and little
else changes.
"""

from typing import Final, NamedTuple, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8, u32

from clew import progress
from clew.core.bits import count_directions, get_cell, get_direction
from clew.core.carver import Carver
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.trace import Trace
from clew.core.union_find import DisjointSets
from clew.design.detours import Route
from clew.design.spirals import Passage, Vortex, list_arm_passages, list_vortex_cells


class Inlay(NamedTuple):
    layout: Layout
    vortices: list[Vortex]
    waypoints: list[int]  # where the route enters and leaves each vortex


def inlay_vortices(
    layout: Layout, vortices: list[Vortex], keeps_ends: bool, rng: Rng
) -> Inlay | None:
    """With `keeps_ends`, the ends gain no passage. Return None if the ends are cut apart."""
    is_sealed = vec[u8](bytes(layout.grid.size))
    for vortex in vortices:
        for cell in list_vortex_cells(vortex):
            is_sealed[cell] = 1
    route = Route(layout, is_sealed[:])
    for vortex in vortices:
        for cell in vortex.doorsteps:
            route.bar(cell)
    if not route.join_ends():
        return None
    if keeps_ends:
        for cell in (int(layout.start), *layout.finishes):
            route.bar(cell)
            is_sealed[cell] = 1

    joiner = _Joiner(layout)
    waypoints: list[int] = []
    # In a random order the route soon comes near every vortex, which keeps the searches short.
    for done, index in enumerate(_shuffle_numbers(len(vortices), rng)):
        vortex = vortices[index]
        entry, leaving = _lead_route_through(route, vortex, rng, waypoints)
        joiner.join_all(list_arm_passages(vortex) + _choose_links(vortex, entry, leaving, rng))
        progress.report("designing", done, len(vortices))
    joiner.join_all(route.list_passages())
    joiner.join_the_rest(is_sealed, rng)
    return Inlay(layout.with_cells(joiner.carver.cells), vortices, waypoints)


def _lead_route_through(
    route: Route, vortex: Vortex, rng: Rng, waypoints: list[int]
) -> tuple[int, int]:
    """Return the two arms that must meet, and add to the waypoints if the route takes them."""
    count, doorsteps = len(vortex.arms), vortex.doorsteps
    shuffled = [(n // count, n % count) for n in _shuffle_numbers(count * count, rng)]
    pairs = [pair for pair in shuffled if pair[0] != pair[1]]
    taken = route.pass_through([(doorsteps[one], doorsteps[other]) for one, other in pairs])
    one, other = pairs[max(taken, i64(0))]
    if taken >= 0:
        waypoints.extend([vortex.arms[one][-1], vortex.arms[other][-1]])
    return one, other


def _choose_links(vortex: Vortex, one: int, other: int, rng: Rng) -> list[Passage]:
    """Join those two arms the shorter way round the eye, and the others as the lot falls."""
    count = len(vortex.links)
    if 2 * ((other - one) % count) > count:
        one, other = other, one
    links, needed = vortex.links[one:] + vortex.links[:one], (other - one) % count
    return links[:needed] + [link for link in links[needed:] if rng.below(3) == 0]


def _shuffle_numbers(count: i64, rng: Rng) -> list[int]:
    numbers = vec[u32]([u32(number) for number in range(count)])
    rng.shuffle(numbers)
    return [int(number) for number in numbers]


@final
class _Joiner:
    """Carves the layout's cells afresh, and passes over any passage that would make a loop."""

    def __init__(self, layout: Layout) -> None:
        grid, cells, present = layout.grid, layout.cells[:], layout.list_cells()
        for cell in present:
            grid.set_passages(cells, i64(cell), 0)
        self.carver: Final = Carver(grid, cells, len(present), Trace())
        self._layout: Final = layout
        self._sets: Final = DisjointSets(grid.size)

    def join_all(self, passages: list[Passage]) -> None:
        for cell, other in passages:
            self._join(cell, self.carver.grid.find_direction(cell, other))

    def join_the_rest(self, is_sealed: vec[u8], rng: Rng) -> None:
        carver = self.carver
        old, walls, last_resorts = vec[u32](), vec[u32](), vec[u32]()
        for edge in carver.list_edges(0, carver.grid.size):
            cell, direction = get_cell(edge), get_direction(edge)
            if is_sealed[cell] or is_sealed[carver.step(cell, direction)]:
                last_resorts = append(last_resorts, edge)
            elif self._layout.passages(cell) >> direction & 1:
                old = append(old, edge)
            else:
                walls = append(walls, edge)
        rng.shuffle(old)
        self._join_edges(old, 2)
        walls = vec[u32]([edge for edge in walls if self._is_between_pieces(edge)])
        rng.shuffle(walls)
        for junctions in range(3):  # to join loose ends first leaves fewer stubs
            self._join_edges(walls, junctions)
        self._join_edges(last_resorts, 2)

    def _join_edges(self, edges: vec[u32], most_junctions: i64) -> None:
        carver = self.carver
        for edge in edges:
            cell, direction = get_cell(edge), get_direction(edge)
            junctions = i64(count_directions(carver.passages(cell)) > 1)
            junctions += i64(count_directions(carver.passages(carver.step(cell, direction))) > 1)
            if junctions <= most_junctions:
                self._join(cell, direction)

    def _is_between_pieces(self, edge: u32) -> bool:
        cell = get_cell(edge)
        other = self.carver.step(cell, get_direction(edge))
        return self._sets.find_root(cell) != self._sets.find_root(other)

    def _join(self, cell: i64, direction: i64) -> None:
        if self._sets.join(cell, self.carver.step(cell, direction)):
            self.carver.carve(cell, direction)
