"""The studio's board, frame by frame: counts, fingers, key caps and hints."""

import numpy as np

import clew
from clew.frontends.studio.game import Game
from clew.game.records import Tally
from clew.game.rounds import CampaignLevel, Round

STILL = dict.fromkeys(["commands", "presses", "swipes", "drag"], ()) | {
    "is_dragging": False,
    "held": [0, 0],
    "aside": 0,
    "is_running": False,
}


def begin(maze):
    game = Game(Round(clew.Session(maze)), Tally())
    return game, run_frame(game)


def run_frame(game, **inputs):
    return game.run_frame(0.5, 0, (600, 400), None, STILL | inputs)


def locate(game, frame, cell):
    left, top, width, _ = np.array(frame["plan"]["box"]) / 32
    return ((game.geometry.get_centre(cell) - (left, top)) * 600 / width).tolist()


def test_a_bookmark_of_the_first_studio_resumes_with_its_undone_move():
    game, _ = begin(clew.generate(7, 5, seed=4))
    counts = {"steps_taken": 5, "hints_used": 1, "has_peeked": False, "seconds": 3.5}
    cells = {"walk": [17, 18, 10, 11], "visited": [9, 10, 11, 17, 18, 19]}
    game.resume({**cells, **counts, "fog": False, "is_blind": False})
    assert (run_frame(game)["moves"], game.session.position) == (5, (2, 0))
    undone = run_frame(game, commands=["undo"])
    assert (undone["moves"], undone["bookmark"]["walk"]) == (5, [17, 18, 10])


def test_a_maze_of_floors_is_won_by_finger_alone_and_hints_show_its_stairs():
    maze = clew.generate(6, 5, levels=3, seed=1)
    game, frame = begin(maze)
    level, climbs = game.geometry.get_level, 0
    for cell in list(clew.solve(maze).indices)[1:]:
        if rise := level(cell) - level(game.session.cell):
            frame, climbs = run_frame(game, commands=["hint"]), climbs + 1
            assert frame["remark"] == f"Take the stairs {'up' if rise > 0 else 'down'}."
            assert frame["plan"]["marks"].count('class="hint"') > 1  # the dots, and a ring
            frame = run_frame(game, taps=[locate(game, frame, game.session.cell)])
        else:
            frame = run_frame(game, drag=[locate(game, frame, cell)], is_dragging=True)
    assert climbs >= 2 and frame["moves"] == clew.solve(maze).steps
    assert f"F in {frame['moves']} moves" in frame["finish"]["lines"][0]


def test_dragging_is_exact_while_the_view_scrolls():
    game = Game(CampaignLevel(24, Tally(), 20, has_window=True), Tally())
    run_frame(game, commands=["more"] * 3)
    frame, views = run_frame(game), set()
    for cell in clew.solve(clew.Maze(game.session.layout)).indices:
        frame = run_frame(game, drag=[locate(game, frame, cell)], is_dragging=True)
        views.add(tuple(frame["plan"]["box"]))
    assert (frame["moves"], frame["finish"]["stars"]) == (149, 3) and len(views) > 9


def test_key_caps_show_at_a_doubtful_fork_to_one_who_uses_keys():
    # Its only passages lead down to the left, and down to the right.
    maze = clew.generate(3, 2, shape="hex", seed=1).with_ends((1, 0), (0, 0))
    game, frame = begin(maze)
    assert frame["plan"]["keyCaps"] == []
    assert len(run_frame(game, presses=[[0, -1]])["plan"]["keyCaps"]) == 2
    assert run_frame(game, swipes=[[0, -40]])["plan"]["keyCaps"] == []
