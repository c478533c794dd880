"""What the studio's Solve page asks for. studio/tests drives the page itself."""

import io
import re

import numpy as np
import pytest
from asking import ask, draw_three_dots
from PIL import Image

import clew
from clew.frontends.studio import fields, forms
from clew.render.raster.vector_files import convert_svg_to_png

MAZE = clew.generate(5, 4, seed=1)


def solve(content, taps=None, page=1, **values):
    files = {"maze": content.encode() if isinstance(content, str) else content}
    return ask("solve", files, values=values, taps=taps or {}, page=page)["result"]


def measure(drawing):
    return map(float, re.search(r'viewBox="0 0 (\S+) (\S+)"', drawing).groups())


@pytest.mark.parametrize("row", ["#....", "SF..."])
def test_the_ends_of_a_text_maze_can_be_tapped(row):
    text = f"{row}\n.###.\n.#...\n.#.#.\n...#.\n"
    first = solve(text)
    assert first.get("summary") == ("Solved in 1 step." if "S" in row else None)
    width, height = measure(first["drawing"])
    taps = {"start": [width / 2, height / 2], "finish": [width, 0]}
    assert solve(text, taps)["summary"] == "Solved in 4 steps."


def test_the_walls_of_a_tile_maze_are_dark():
    rows = ["#######", "#S###F#", "#.###.#", "#.....#", "#######"]
    drawing = solve("\n".join(rows))["drawing"]
    image = Image.open(io.BytesIO(convert_svg_to_png(drawing.encode()))).convert("L")
    greys = np.asarray(image.resize([round(side) for side in measure(drawing)]))[42::32, 42::32]
    assert (greys[:5, :7] < 80).tolist() == [[tile == "#" for tile in row] for row in rows]


@pytest.mark.parametrize(
    ("text", "taps", "guess"),
    [
        ("#####\n#S.F#\n#####", {}, ""),
        ("#####\n#...#\n#####", {}, "The ends are not marked, so they were guessed."),
        (
            "#####\n#...#\n#####",
            {"start": [110, 80]},
            "The finish is not marked, so it was guessed.",
        ),
        ("#####\n#...#\n#####", {"start": [110, 80], "finish": [0, 0]}, ""),
    ],
)
def test_guessed_ends_are_called_guessed(text, taps, guess):
    assert solve(text, taps)["guess"] == guess


def test_a_page_comes_back_with_its_number_even_if_a_setting_is_refused():
    first, second = (Image.new("L", size, "white") for size in ((4, 200), (200, 4)))
    file = io.BytesIO()
    first.save(file, "PDF", save_all=True, append_images=[second])
    found = solve(file.getvalue(), page=2, maze="x")
    assert (found["pages"], found["fields"]) == (2, ["maze"])
    assert Image.open(io.BytesIO(found["picture"])).width == 2400


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("hello", "With no rows of walls and passages, this does not look like a maze."),
        (f"{MAZE}\n\n{MAZE}", "This holds 2 mazes: type the number of one in “Which maze”."),
        ("<svg><g", "This SVG cannot be drawn: it is cut short, or has a mistake in it."),
        (
            "#####\n#.S.#\n#####",
            "S marks the start, but nothing marks the finish: use “Set finish”.",
        ),
        (
            "2 1 0 0\n0 1 1 0\n0 0 1 3",
            "With 1 as the wall there is no route: type 0 in “Walls” or 1 in “Walls” "
            "to say which symbol is the wall.",
        ),
    ],
    ids=["words", "two mazes", "broken SVG", "one end", "which wall"],
)
def test_refusals_are_in_the_studios_words(text, refusal):
    assert solve(text)["refusal"] == refusal


def test_a_picture_that_leaves_a_choice_offers_it():
    png, dots = draw_three_dots()
    found = solve(png)
    assert found["refusal"].endswith("place: choose a numbered pair, or set your own.")
    assert found["fields"] == []  # or the page would ask for a tap at once
    assert len(found["pairs"]) > 1
    for pair in found["pairs"]:
        assert all(np.hypot(*(dots - at).T).min() < 4 for at in pair.values())
    route = solve(png, pair)["route"]
    assert all(np.allclose(route[end], at, atol=4) for end, at in pair.items())

    mazes = [clew.generate(8, 8, seed=seed) for seed in (1, 2)]
    both = np.hstack([maze.to_image(style="lines").convert("L") for maze in mazes])
    Image.fromarray(both).save(file := io.BytesIO(), "PNG")
    refusal = solve(file.getvalue())["refusal"]
    assert refusal.startswith("This shows 2 mazes: type the number of one in “Which maze”")
    steps = clew.solve(mazes[1]).steps
    assert solve(file.getvalue(), maze="2")["summary"] == f"Solved in {steps} steps."

    error = clew.ReadError("give `start_pixel=(12, 034)`")  # it is no literal of Python's
    assert fields.format_error(error, forms.SOLVE) == "Give “Set start” set to (12, 034)."


def test_a_table_of_numbers_asks_for_its_rule():
    table = "2 1 1\n2 2 1\n1 2 0"
    assert "choose jumps in “Rule”" in solve(table)["refusal"]
    assert solve(table, rule="jumps")["summary"] == "Solved in 3 moves."
