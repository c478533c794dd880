"""What the studio's Solve page asks for. studio/tests drives the page itself."""

import pytest
from asking import ask


@pytest.mark.parametrize("row", ["#....", "SF..."])
def test_the_ends_of_a_text_maze_can_be_tapped(row):
    files = {"maze": f"{row}\n.###.\n.#...\n.#.#.\n...#.\n".encode()}
    first = ask("solve", files, values={}, taps={})["result"]
    assert first.get("summary") == ("Solved in 1 step." if "S" in row else None)
    width, height = first["drawing"]["size"]
    taps = {"start": [width / 2, height / 2], "finish": [width, 0]}
    assert ask("solve", files, values={}, taps=taps)["result"]["summary"] == "Solved in 4 steps."
