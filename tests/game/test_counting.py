"""One count of moves for the status line, the end message, the stars and the shared line."""

import copy
from datetime import date

import pytest

import clew
from clew import Action
from clew.game.records import Tally
from clew.game.rounds import Daily, Round
from clew.game.stairs import take_stairs

DAY = date(2027, 1, 4)
MAZE = clew.generate(9, 7, seed=1)


def walk(session, cells):
    for cell in cells:
        assert session.move(session.layout.grid.find_direction(session.cell, cell))


def list_route(session):
    return list(clew.solve(clew.Maze(session.layout)).indices)[1:]


@pytest.mark.parametrize(("undos", "stars"), [(0, 3), (1, 3), (200, 1)])
def test_undone_moves_count_in_every_place(undos, stars):
    tally = Tally()
    daily = Daily(DAY, tally, 20)
    session, route = daily.session, list_route(daily.session)
    for count in range(1, undos + 1):
        walk(session, route[:1])
        assert session.act(Action.UNDO) and session.moves == count
    walk(session, route)
    moves, card = len(route) + undos, " ".join(daily.report_outcome())
    assert (session.moves, daily.stars, tally.best[f"daily {DAY}"].moves) == (moves, stars, moves)
    assert f" {moves} moves (" in daily.format_for_sharing() and f"F in {moves} moves" in card
    assert ("Perfect!" in card, f"counting {undos} move" in card) == (undos == 0, undos > 0)


def test_a_look_at_the_solver_is_named_and_is_not_perfect():
    session = clew.Session(MAZE)
    session.act(Action.SOLVE)
    session.tick(0.2)
    assert session.moves == 4
    walk(session, list_route(session))
    assert session.moves == session.shortest
    assert "with a look at the solver" in session.outcome() and "Perfect" not in session.outcome()


def test_the_solver_counts_on_from_the_players_moves():
    session = clew.Session(clew.generate(21, 1))
    walk(session, list_route(session)[:12])
    session.act(Action.SOLVE)
    session.tick(1)
    assert session.moves == 20
    assert session.outcome() == (
        "The solver found F in 20 moves and 0:01, counting your 12 moves. "
        "The shortest route takes 20."
    )


@pytest.mark.parametrize("maze", [MAZE, MAZE.layout], ids=["maze", "layout"])
def test_a_copy_goes_on_by_itself(maze):
    session = clew.Session(maze)
    route = list_route(session)
    walk(session, route[:3])
    twin = copy.copy(session)
    walk(twin, route[3:])
    assert (session.moves, twin.moves, twin.won) == (3, len(route), True)


def test_stairs_that_lead_both_ways_go_on_or_follow_the_hint():
    shaft = clew.generate(1, 1, levels=5)
    session = clew.Session(shaft.with_ends((0, 0, 3), (0, 0, 0)))
    floors = []
    for _ in range(3):
        take_stairs(session)
        floors.append(session.position[2])
    assert floors == [4, 3, 2]
    session = clew.Session(shaft.with_ends((0, 0, 3), (0, 0, 0)))
    session.act(Action.HINT)
    assert Round(session).get_remark() == "Take the stairs down."
    take_stairs(session)
    assert session.position[2] == 2
