"""A narrator retells an algorithm's log in the steps that a textbook has.

The algorithms are tuned for speed: they carve a row at once, or keep less than a whole frontier.
So the log supplies only their choices, and a narrator works out from those what is to be shown.
"""

from collections.abc import Callable

from clew.animation.board import Story
from clew.animation.narrators import division, growth, plain, rows, searches, sets, trails, walks

Narrator = Callable[..., Story]  # of a board, a log, and any options that it names

NARRATORS: dict[str, Narrator] = {
    "recursive-backtracking": growth.tell_backtracking,
    "aldous-broder": walks.tell_aldous_broder,
    "binary-tree": rows.tell_binary_tree,
    "eller": sets.tell_eller,
    "growing-tree": growth.tell_growing_tree,
    "hunt-and-kill": growth.tell_hunt_and_kill,
    "kruskal": sets.tell_kruskal,
    "prim": growth.tell_prim,
    "recursive-division": division.tell_division,
    "sidewinder": rows.tell_sidewinder,
    "wilson": walks.tell_wilson,
    "percolation": plain.tell_carving,
    "other generator": plain.tell_carving,
    "shortest": searches.tell_breadth_first,
    "a-star": searches.tell_a_star,
    "bidirectional": searches.tell_bidirectional,
    "greedy": searches.tell_greedy,
    "depth-first": searches.tell_depth_first,
    "wall-follower-left": trails.tell_wall_follower,
    "wall-follower-right": trails.tell_wall_follower,
    "tremaux": trails.tell_trail,
    "dead-end-filling": searches.tell_dead_end_filling,
    "right-down": trails.tell_trail,
    "other solver": plain.tell_solving,
}
