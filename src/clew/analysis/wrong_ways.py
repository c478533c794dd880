"""Find the wrong ways that leave a route, and how deep and large each one is."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.core.bits import get_lowest
from clew.core.layout import Layout
from clew.core.rule import get_node_cell, get_node_state, make_node
from clew.core.trace import Trace

_ENDLESS: Final = 1 << 30


@final
class WrongWay:
    def __init__(self, fork: i64, mouth: i64) -> None:
        self.fork: Final = fork  # the index on the route at which it leaves
        self.mouth: Final = mouth  # its first cell
        self.depth: i64 = 1
        self.size: i64 = 0
        self.has_loop = False
        # The steps that it adds to the route, if it joins that again farther on, or farther back.
        self.onward_detour: i64 = _ENDLESS
        self.backward_detour: i64 = _ENDLESS

    def measure_depth(self, is_onward: bool) -> i64:
        """A way that leads round to the goal is as wrong as a dead end that wastes as much."""
        return min(self.depth, (self.onward_detour if is_onward else self.backward_detour) // 2)

    def measure_length(self) -> i64:
        """No wall ends a loop, so it is followed for as far again, into the way that it meets."""
        return self.size * (1 + i64(self.has_loop))

    def join(self, fork: i64, steps: i64) -> None:
        """Note that it reaches the route at another index, in so many steps."""
        self.has_loop = True
        if fork > self.fork:
            self.onward_detour = min(self.onward_detour, max(steps - (fork - self.fork), i64(0)))
        elif fork < self.fork:
            self.backward_detour = min(
                self.backward_detour, max(steps - (self.fork - fork), i64(0))
            )


def find_wrong_ways(layout: Layout, route: vec[i64]) -> list[WrongWay]:
    """Flood from all of a route's nodes at once. Each cell belongs to the first way to reach it."""
    # An owner is a way's number from 1, or else an index on the route from -1 down.
    owners, depths = vec[i32]([0] * layout.grid.size), vec[i32]([0] * layout.grid.size)
    for finish in layout.finishes:
        owners[finish] = i32(-len(route))
    for fork in range(len(route) - 1, -1, -1):
        owners[get_node_cell(route[fork])] = i32(-1 - fork)

    ways: list[WrongWay] = []
    queue = vec[i32]()
    for fork in range(len(route)):
        exits = layout.find_exits(route[fork])
        while exits:
            mouth = get_node_cell(layout.move(route[fork], get_lowest(exits)))
            exits &= exits - 1
            if not owners[mouth]:
                ways.append(WrongWay(fork, mouth))
                owners[mouth], depths[mouth] = i32(len(ways)), 1
                queue = append(queue, i32(mouth))

    trace = Trace()
    done: i64 = 0
    while done < len(queue):
        cell = i64(queue[done])
        done += 1
        trace.tick("grading")
        way, depth = ways[owners[cell] - 1], i64(depths[cell])
        way.size, way.depth = way.size + 1, depth
        node = make_node(cell, get_node_state(route[way.fork]))
        exits = layout.find_exits(node)
        while exits:
            other = get_node_cell(layout.move(node, get_lowest(exits)))
            exits &= exits - 1
            owner = i64(owners[other])
            if not owner:
                owners[other], depths[other] = owners[cell], i32(depth + 1)
                queue = append(queue, i32(other))
            elif owner != i64(owners[cell]) and other != get_node_cell(route[way.fork]):
                fork = ways[owner - 1].fork if owner > 0 else -1 - owner
                way.join(fork, depth + 1 + i64(depths[other]))
    return ways
