"""A lesson for each solver."""

from clew.animation.board import State
from clew.animation.lessons.lesson import Lesson, Line

_SEARCHING = {State.HEAD: "current cell", State.EXPLORED: "visited", State.PLAIN: "not reached"}
_WALKING = {
    State.HEAD: "walker",
    State.HELD: "trail",
    State.EXPLORED: "left behind",
    State.PLAIN: "not reached",
}
_FOUND = {"finish": "This is the finish, so it traces the route back to the start."}
_ARRIVING = Line(
    "the trail is the route", {"finish": "The walker is at the finish, and its trail is the route."}
)
_SET_OUT = {"start": "The walker stands at the start."}


def _list_search_lines(store: str, choice: str, visit: str, verb: str = "add") -> tuple[Line, ...]:
    """The searches differ only in which waiting cell they take next."""
    gain = f"the {store} gains {{new:cell}}"
    return (
        Line(
            f"visit the start; {verb} its neighbours",
            {"start": f"It visits the start, and {gain}."},
        ),
        Line(f"while the {store} is not empty:"),
        Line(f"  visit {choice}"),
        Line("  if it is the finish: stop", _FOUND),
        Line(f"  {verb} its new neighbours", {"add": f"It visits {visit}, and {gain}."}),
        Line(
            "  if it has none: just go on", {"pass": f"It visits {visit}, and finds nothing new."}
        ),
        Line("there is no route", {"fail": f"The {store} is empty, so there is no route."}),
    )


def _make_wall_follower(hand: str) -> Lesson:
    return Lesson(
        f"Wall follower {hand}",
        f"The walker keeps its {hand} hand on the wall, and needs no map and no memory. That "
        "solves any maze without loops. With loops, the finish may lie by another island of "
        "walls, and the walker then comes round to where it began.",
        (
            Line(
                f"put your {hand} hand on a wall",
                _SET_OUT | {"cross": "There is no wall here, so it walks on to find one."},
            ),
            Line("until you are at the finish:"),
            Line(
                f"  take the opening most to the {hand}",
                {
                    "on": f"It takes the opening that is most to its {hand}.",
                    "back": "The wall leads it back to a cell that is on its trail.",
                },
            ),
            Line(
                "  at a dead end: turn round", {"turn": "That was a dead end, so it turns round."}
            ),
            Line(
                "  if it all repeats: give up",
                {"fail": "It is back where it began, and would only go round again."},
            ),
            _ARRIVING,
        ),
        _WALKING,
    )


LESSONS = {
    "shortest": Lesson(
        "Breadth first",
        "A queue serves cells in the order that they were found, so the search spreads like "
        "water: all cells one move from the start, then all two moves away. It therefore always "
        "finds a shortest route, but it looks in every direction alike.",
        _list_search_lines("queue", "the oldest cell in it", "the oldest cell in the queue"),
        _SEARCHING | {State.HELD: "queue"},
        "A number is the moves from the start.",
    ),
    "a-star": Lesson(
        "A*",
        "It scores each cell by the moves so far, plus an estimate of the moves left that ignores "
        "walls, and visits the lowest total first. The estimate is never too high, so the route "
        "is a shortest one, and it visits no more cells than breadth-first search, ties aside.",
        _list_search_lines(
            "frontier", "the lowest in moves + estimate", "the cell with the lowest total{terms:+}"
        ),
        _SEARCHING | {State.HELD: "frontier"},
        "A number is the moves from the start, plus the estimate of those left.",
    ),
    "bidirectional": Lesson(
        "Bidirectional",
        "Two breadth-first searches run, from the start and from the finish, until they meet. "
        "The one with the smaller queue goes one whole layer further each time. The route is a "
        "shortest one, and two small searches often cover fewer cells than one large one.",
        (
            Line(
                "begin a queue at each end",
                {"start": "Each end has a queue. The first visit adds {new:cell}."},
            ),
            Line("take a layer of the smaller queue:"),
            Line(
                "  visit a cell on the start's side",
                {"forward": "The start's search visits this cell, and finds {new:new cell}."},
            ),
            Line(
                "  or one on the finish's side",
                {"backward": "The finish's search visits this cell, and finds {new:new cell}."},
            ),
            Line(
                "  if both have reached a cell: stop",
                {"finish": "Both searches have reached this cell, so their halves make a route."},
            ),
            Line(
                "if a queue empties: there is no route",
                {"fail": "One queue is empty, so there is no route."},
            ),
        ),
        _SEARCHING | {State.HELD: "start's queue", State.ASIDE: "finish's queue"},
        "A number is the moves from that search's own end.",
    ),
    "greedy": Lesson(
        "Greedy",
        "It always visits the cell that seems nearest to the finish, by an estimate that ignores "
        "walls. Unlike A*, it forgets how far it has come. So it often arrives sooner, but in a "
        "maze with loops its route may not be the shortest.",
        _list_search_lines(
            "frontier",
            "the cell with the lowest estimate",
            "the cell with the lowest estimate{terms:+}",
        ),
        _SEARCHING | {State.HELD: "frontier"},
        "A number is the estimate of the moves left.",
    ),
    "depth-first": Lesson(
        "Depth first",
        "This is breadth-first search with a stack in place of the queue. It takes the newest "
        "cell first, so it follows one corridor to its end before it tries another. It always "
        "finds a route if there is one, but with loops that is seldom the shortest.",
        _list_search_lines("stack", "the newest cell on it", "the top cell of the stack", "push"),
        _SEARCHING | {State.HELD: "stack"},
    ),
    "wall-follower-left": _make_wall_follower("left"),
    "wall-follower-right": _make_wall_follower("right"),
    "tremaux": Lesson(
        "Trémaux",
        "The walker chalks each passage as it goes through, so a person inside the maze can do "
        "this. No passage is walked more than twice, even with loops. At the finish, the passages "
        "with one mark are the route, which need not be the shortest.",
        (
            Line("until you are at the finish:", _SET_OUT),
            Line(
                "  take an unmarked passage; mark it",
                {
                    "on": "It takes an unmarked passage, and marks it.",
                    "meet": "This passage was unmarked, but it leads to a cell that has marks.",
                },
            ),
            Line(
                "  if it meets old marks: turn round",
                {"turn": "Going on would make a loop, so it turns back, and marks that twice."},
            ),
            Line(
                "  if there is none: go back a cell",
                {"back": "Every passage there had a mark, so it goes back, and marks that twice."},
            ),
            Line(
                "  if that is impossible: give up",
                {"fail": "It is at the start with every passage marked, so there is no route."},
            ),
            _ARRIVING,
        ),
        _WALKING | {State.HELD: "marked once", State.EXPLORED: "marked twice"},
    ),
    "dead-end-filling": Lesson(
        "Dead end filling",
        "It looks at the whole map, and fills every dead end back to its junction. In a maze "
        "without loops, only the route is left. Loops cannot be filled, so a breadth-first search "
        "of what remains picks a shortest route.",
        (
            Line(
                "find the dead ends",
                {"start": "It finds {found:dead end}, not counting the start and the finish."},
            ),
            Line(
                "while there is one: fill it",
                {
                    "fill": "It fills this dead end, which makes the next cell a dead end.",
                    "fill last": "It fills this dead end, the last cell of its branch.",
                },
            ),
            Line(
                "search what is left, breadth first",
                {"add": "No dead end is left. It searches the open cells from the start."},
            ),
            Line("  at the finish: stop", _FOUND),
            Line("there is no route", {"fail": "The queue is empty, so there is no route."}),
        ),
        _SEARCHING
        | {
            State.ASIDE: "dead ends",
            State.UNCARVED: "filled",
            State.HELD: "queue",
            State.PLAIN: "open",
        },
    ),
    "right-down": Lesson(
        "Right down",
        "This is depth-first search on foot, and the solver that the game shows. It tries the "
        "directions in a fixed order, which among squares is right, down, left and up, and backs "
        "out of dead ends. With loops, its route is seldom the shortest.",
        (
            Line("until you are at the finish:", _SET_OUT),
            Line("  look right, down, left, then up"),
            Line(
                "  move to the first unvisited cell",
                {"on": "It takes the first passage that leads to an unvisited cell."},
            ),
            Line(
                "  if there is none: go back a cell",
                {"back": "No passage led to an unvisited cell, so it goes back along its trail."},
            ),
            Line(
                "  if that is impossible: give up",
                {"fail": "It is at the start with nothing left to try, so there is no route."},
            ),
            _ARRIVING,
        ),
        _WALKING,
    ),
    "other solver": Lesson(
        "",
        "Each step shows one cell whose neighbours this solver asks for.",
        (
            Line(
                "ask for neighbours, cell by cell",
                {"ask": "It asks for this cell's neighbours, and finds {new:new cell}."},
            ),
            Line("return a route", {"finish": "It returns a route."}),
            Line("or none", {"fail": "It returns no route."}),
        ),
        _SEARCHING | {State.HELD: "frontier"},
    ),
}
