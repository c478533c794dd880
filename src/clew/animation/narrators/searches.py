"""Narrate the solvers that keep a frontier. Each step visits one cell, and step 0 the start."""

from collections.abc import Callable, Collection, Iterable
from itertools import chain

from clew.animation.board import Board, State, Step, Story
from clew.animation.log import Log

Score = Callable[[int, int], tuple[int, ...]]  # from a cell and its distance, the terms to add up


def tell_breadth_first(board: Board, log: Log) -> Story:
    return _tell_search(board, log.take_visits(), lambda _, distance: (distance,))


def tell_a_star(board: Board, log: Log) -> Story:
    estimate = board.searched.estimate_steps
    return _tell_aimed_search(board, log, lambda cell, distance: (distance, estimate(cell)))


def tell_greedy(board: Board, log: Log) -> Story:
    estimate = board.searched.estimate_steps
    return _tell_aimed_search(board, log, lambda cell, _: (estimate(cell),))


def tell_depth_first(board: Board, log: Log) -> Story:
    return _tell_search(board, log.take_visits(), adds_again=True)


def _tell_aimed_search(board: Board, log: Log, score: Score) -> Story:
    """With several finishes the solvers use rougher estimates, so no numbers are shown."""
    is_exact = len(board.searched.finishes) == 1
    return _tell_search(board, log.take_visits(), score if is_exact else None)


def _tell_search(
    board: Board,
    visits: Iterable[int],
    score: Score | None = None,
    adds_again: bool = False,
    filled: Collection[int] = (),
) -> Story:
    maze = board.searched
    finishes, visited, distances = set(maze.finishes), set(filled), {maze.start: 0}
    for cell in chain([maze.start], (cell for cell in visits if cell != maze.start)):
        visited.add(cell)
        board.mark(State.EXPLORED, cell)
        terms = score(cell, distances[cell]) if score else ()
        if terms:
            board.number(sum(terms), [cell])
        if cell in finishes:
            yield Step("finish", (cell,))
            return
        added, distance = 0, distances[cell] + 1
        for other in maze.list_linked(cell):
            if other not in visited:
                added += adds_again or other not in distances
                distances[other] = min(distance, distances.get(other, distance))
                board.mark(State.HELD, other)
                if score:
                    board.number(sum(score(other, distances[other])), [other])
        caption = "start" if cell == maze.start else "add" if added else "pass"
        yield Step(caption, (cell,), {"new": added, "terms": terms})
    yield Step("fail")


def tell_bidirectional(board: Board, log: Log) -> Story:
    maze = board.searched
    reached = ({maze.start: 0}, dict.fromkeys(maze.finishes, 0))
    board.mark(State.ASIDE, *maze.finishes)
    visits = [*log.take_visits()] or [maze.start]
    for turn, cell in enumerate(visits, 1):
        board.mark(State.EXPLORED, cell)
        if turn == len(visits) and all(cell in side for side in reached):
            yield Step("finish", (cell,))
            return
        side = cell not in reached[0]
        fresh = [other for other in maze.list_linked(cell) if other not in reached[side]]
        reached[side].update(dict.fromkeys(fresh, reached[side][cell] + 1))
        board.mark(State.ASIDE if side else State.HELD, *fresh)
        board.number(reached[side][cell], [cell])
        board.number(reached[side][cell] + 1, fresh)
        caption = "start" if turn == 1 else "backward" if side else "forward"
        yield Step(caption, (cell,), {"new": len(fresh)})
    yield Step("fail")


def tell_dead_end_filling(board: Board, log: Log) -> Story:
    maze = board.searched
    ends = {maze.start, *maze.finishes}
    filled: set[int] = set()

    def list_ways(cell: int) -> list[int]:
        return [other for other in maze.list_linked(cell) if other not in filled]

    def is_dead_end(cell: int) -> bool:
        return cell not in ends and len(list_ways(cell)) == 1

    dead_ends = [*filter(is_dead_end, maze.list_dead_ends())]
    board.mark(State.ASIDE, *dead_ends)
    yield Step("start", facts={"found": len(dead_ends)})
    visits = log.take_visits()
    for cell in visits:
        if not is_dead_end(cell):
            visits = chain([cell], visits)
            break
        [mouth] = list_ways(cell)
        filled.add(cell)
        board.mark(State.UNCARVED, cell)
        board.mark(State.ASIDE if is_dead_end(mouth) else State.PLAIN, mouth)
        yield Step("fill" if is_dead_end(mouth) else "fill last", (cell,))
    for step in _tell_search(board, visits, filled=filled):
        if step.caption != "start":  # as with every solver, the start takes no step of its own
            yield step._replace(caption="add") if step.caption == "pass" else step
