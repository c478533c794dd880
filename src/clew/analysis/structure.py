"""Count a maze's connected regions and its loops."""

from clew.core.flood import Flood
from clew.core.layout import Layout


def count_regions_and_loops(layout: Layout) -> tuple[int, int]:
    """Loops are counted as the passages that could close without cutting any cell off."""
    census = layout.count_by_degree()
    passages = sum([sides * cells for sides, cells in enumerate(census)]) // 2
    regions = len(Flood(layout.grid, layout.cells).flood_remaining_regions())
    return regions, passages - sum(census) + regions
