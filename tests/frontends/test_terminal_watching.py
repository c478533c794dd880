"""`clew watch` in a pseudo-terminal."""

import numpy as np
from terminals import Terminal

import clew

SMALL = ("-W", 6, "-H", 4, "--seed", 5)


def find_tiles(terminal, letter):
    """Where the letter is in a maze of 6 x 4 cells."""
    rows = terminal.screen.display[:9]
    return {(x, y) for y, row in enumerate(rows) for x in range(13) if row[2 * x] == letter}


def test_pause_step_back_and_end():
    with Terminal("watch", *SMALL, "--paused") as terminal:
        terminal.until("> push the first cell")
        terminal.type("....,")
        terminal.until(
            lambda: "step 3 of 47" in terminal.text and len(find_tiles(terminal, "▒")) == 5
        )
        assert ">     carve to a random one" in terminal.text
        assert all(words in terminal.text for words in ("It carves", "▒▒ stack", "depth-first"))
        terminal.type("e")
        terminal.until("in 47 steps")
        walls = np.argwhere(clew.generate(6, 4, seed=5).tiles().T)
        assert find_tiles(terminal, "█") == set(map(tuple, walls))
        terminal.type("q")
        assert terminal.end() == 0


def test_the_lesson_is_beside_a_maze_of_the_usual_size_and_gives_way_on_a_narrow_screen():
    with Terminal("watch", "-A", "kruskal", "--paused", LC_ALL="C") as terminal:
        terminal.until("> put each cell in a set of its own")
        terminal.resize(40, 24)
        terminal.until(lambda: "Kruskal" in terminal.text and "set" not in terminal.text)


def test_a_solver_follows_the_generator():
    with Terminal("watch", *SMALL, "--solver", "tremaux", "--speed", 1000) as terminal:
        moves = clew.solve(clew.generate(6, 4, seed=5)).steps
        terminal.until(f"Trémaux found a route of {moves} moves")
