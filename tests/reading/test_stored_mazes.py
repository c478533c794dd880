"""Pictures of mazes with keys, bridges or stairs: read whole from their metadata, or refused."""

import hashlib
import io
import json
import zlib
from base64 import b64encode

import numpy as np
import pypdf
import pytest
import spoiling
from helpers import run
from PIL import Image, ImageDraw
from PIL.PngImagePlugin import PngInfo
from pypdf.annotations import Rectangle

import clew
from clew.core.emblems import EMBLEMS
from clew.frontends.studio import answer
from clew.render.colors import ROUTE

KEYED = clew.generate(keys=2, seed=1)
WOVEN = clew.generate(weave=True, braid=1, seed=2)
STACKED = clew.generate(6, 5, levels=2, seed=1)
KINDS = {
    "keys": KEYED,
    "weave": WOVEN,
    "levels": STACKED,
    "circle": clew.generate(5, 5, shape="circle", keys=2, seed=1),
    "organic": clew.generate(7, 6, shape="organic", keys=1, seed=1),
    "fitted": clew.generate(9, mask="icon:heart", keys=1, seed=1),
    "rooms": clew.generate(16, 12, rooms=3, keys=2, sparse=0.5, ends="longest", seed=3),
}


def encode(image, name="PNG", **options):
    file = io.BytesIO()
    image.save(file, name, **options)
    return file.getvalue()


def open_png(maze, **options):
    return Image.open(io.BytesIO(maze.format("png", **options)))


@pytest.mark.parametrize("name", ["png", "svg", "pdf"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_maze_comes_back_whole(kind, name):
    read = clew.loads(KINDS[kind].format(name, solution=True))
    assert read.format("json") == KINDS[kind].format("json")
    assert read.is_from_picture and not read.is_free_form


@pytest.mark.parametrize(
    ("kind", "name", "options"),
    [
        ("keys", "png", {"dpi": 150, "start_icon": "cat"}),
        ("keys", "pdf", {"title": "Keys", "paper": "a5"}),
        ("circle", "svg", {"print_width": "90mm"}),
        ("organic", "png", {}),
        ("fitted", "png", {}),
    ],
)
def test_the_line_fetches_the_key_and_crosses_no_wall(kind, name, options):
    data = KINDS[kind].format(name, **options)
    route = clew.solve(clew.loads(data))
    solved = np.asarray(route.on_picture())
    bare = np.asarray(clew.solve(route.maze, finish=route.maze.start).on_picture())
    line = np.array(route.line)
    x, y = np.linspace(line[:-1], line[1:], 12).reshape(-1, 2).astype(int).T
    assert bare[y, x].max(axis=1).min() > 100
    assert (bare[y, x] == EMBLEMS[0].color).all(axis=1).any()
    assert (solved[y, x] == ROUTE).all(axis=1).mean() > 0.9


def test_a_route_on_levels_is_not_drawn_across_their_walls():
    before = np.asarray(open_png(STACKED))
    after = np.asarray(clew.solve(clew.loads(STACKED.format("png"))).on_picture())
    is_wall = before.max(axis=2) == 0
    assert (after[is_wall] == 0).all() and (after != before).any()


def test_ends_may_be_given_as_pixels_or_cells():
    data = WOVEN.format("png")  # a margin of 36 pixels, and 32 for each cell
    read = clew.loads(data, start_pixel=(54 + 32 * 3, 54), finish=(0, 9))
    assert (read.start, read.finishes) == ((3, 0), ((0, 9),))
    with pytest.raises(clew.OptionError, match="not in a corridor"):
        clew.loads(data, finish_pixel=(900, 900))


def test_each_page_of_a_worksheet_holds_the_maze():
    data = KEYED.format("pdf", answer_page=True)
    assert len(pypdf.PdfReader(io.BytesIO(data), strict=True).pages) == 2
    assert clew.loads(data) == clew.loads(data, page=1) == clew.loads(data, page=2) == KEYED
    with pytest.raises(clew.OptionError, match="2 pages"):
        clew.loads(data, page=3)


def test_the_commands_keep_the_keys(tmp_path):
    assert (
        run("batch", "--count", 2, "--keys", 2, "--format", "png", "-O", tmp_path).returncode == 0
    )
    assert [len(clew.load(path).keys) for path in tmp_path.rglob("*.png")] == [2, 2]
    KEYED.save(path := tmp_path / "k.png")
    found = json.loads(run("solve", path, "--json", "-O", tmp_path / "solved.png").stdout)
    assert (found["steps"], found["unit"]) == (86, "cells")
    assert Image.open(tmp_path / "solved.png").size == Image.open(path).size


def solve_picture(maze, folder, **style):
    """Return the pixels before and after `clew solve` drew on them, and what it said."""
    paths = folder / "maze.png", folder / "solved.png"
    maze.save(paths[0], **style)
    said = run("solve", paths[0], "-O", paths[1]).stderr
    return *(np.asarray(Image.open(path).convert("RGB")).astype(int) for path in paths), said


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_route_passes_beneath_keys_and_doors(tmp_path, shape):
    before, after, _ = solve_picture(clew.generate(12, 10, shape=shape, keys=2, seed=3), tmp_path)
    is_blue = before[:, :, 2] > before[:, :, 0] + 100  # the first key and its door
    assert is_blue.sum() > 100
    assert (before == after)[is_blue].all(axis=1).mean() > 0.98
    assert (before != after).any(axis=2).sum() > 2000


@pytest.mark.parametrize("style", [{}, {"theme": "rounded"}], ids=["roads", "walls"])
def test_a_route_keeps_to_flowing_corridors(tmp_path, style):
    maze = clew.generate(picture="turtle", seed=1)
    before, after, said = solve_picture(maze, tmp_path, **style)
    painted_over = before[(before != after).any(axis=2)]
    assert len(painted_over) > 2000
    assert (painted_over.max(axis=1) < 70).mean() < 0.005  # the dark edges of the corridors
    assert f"read {len(maze.cells())} cells;" in said


@pytest.mark.parametrize("shrinking", [1, 2])
def test_the_studio_reads_the_file_behind_the_pixels(shrinking):
    image = open_png(KEYED).reduce(shrinking)
    header = b"P7\nWIDTH %d\nHEIGHT %d\nDEPTH 3\nMAXVAL 255\nENDHDR\n" % image.size
    files = {"maze": header + image.tobytes(), "original": KEYED.format("png")}
    taps = {"finish": [342 / shrinking] * 2}
    found = answer(json.dumps({"action": "solve", "values": {}, "taps": taps}), files)["result"]
    assert found["summary"] == "Solved in 86 steps."
    assert found["route"]["start"] == [54 / shrinking] * 2
    assert found["route"]["path"].count("M") == 86
    assert clew.loads(found["json"]) == KEYED


@pytest.mark.parametrize("name", ["png", "svg", "pdf"])
def test_other_mazes_store_nothing(name):
    for options in ({}, {"shape": "hex"}, {"rooms": 2}):
        data = clew.generate(seed=1, **options).format(name, theme="plain")
        assert "clew-mazes" not in str(data)


def test_a_png_that_was_edited_is_refused():
    image, info = open_png(KEYED), PngInfo()
    info.add_text("clew", image.text["clew"])
    painted = image.copy()
    ImageDraw.Draw(painted).line((38, 70, 70, 70), "black", 4)
    for edited in (painted, image.crop((0, 0, 200, 200))):
        with pytest.raises(clew.ReadError, match="has changed"):
            clew.loads(encode(edited, pnginfo=info))


def test_an_svg_may_change_only_its_line_ends():
    text = WOVEN.format("svg")
    assert clew.loads(text.replace("\n", "\r\n") + "\r\n") == WOVEN
    with pytest.raises(clew.ReadError, match="has changed"):
        clew.loads(text.replace("</svg>", '<path d="M38 70H70" stroke="black"/></svg>'))


@pytest.mark.parametrize("is_appended", [False, True])
def test_a_pdf_that_was_drawn_on_is_refused(is_appended):
    source = io.BytesIO(KEYED.format("pdf"))
    writer = pypdf.PdfWriter(source, incremental=is_appended)
    writer.add_annotation(0, Rectangle((90, 400, 140, 405)))
    writer.write(edited := io.BytesIO())
    with pytest.raises(clew.ReadError, match="has changed"):
        clew.loads(edited.getvalue())


def make_svg(payload):
    """As docs/formats.md specifies the record."""
    start = b'<svg xmlns="http://www.w3.org/2000/svg"><metadata>clew-mazes-1:' + payload + b":"
    end = b"</metadata></svg>"
    return start + hashlib.sha256(start + end).hexdigest().encode() + end


def pack(text):
    return b64encode(zlib.compress(text.encode(), 1))


def describe(**changes):
    fields = {
        "left": 1,
        "top": 1,
        "pitch": 9,
        "passage": 8,
        "maze": json.loads(KEYED.format("json")),
    }
    return pack(json.dumps({"side": 100, "drawings": [fields | changes]}))


def test_a_record_that_follows_the_specification_is_read():
    assert clew.loads(make_svg(describe())) == KEYED


@pytest.mark.parametrize(
    ("make_payload", "words"),
    [
        (lambda: b"abc", "damaged"),
        (lambda: pack("{"), "damaged"),
        (lambda: pack("[" * 100_000), "damaged"),
        (lambda: pack(" " * (17 << 20)), "over the limit of 16 MiB"),
        (lambda: pack("[1]"), "must list"),
        (lambda: pack('{"side": 9, "drawings": [7]}'), "no valid value"),
        (lambda: describe(pitch=float("nan")), "no valid value"),
        (lambda: describe(passage=1e6), "does not describe"),
        (lambda: describe(left=1e7), "does not describe"),
        (lambda: describe(pitch=90), "does not describe"),
        (lambda: describe(maze={"version": 1}), "lacks the field"),
    ],
)
def test_a_bad_record_is_refused(make_payload, words):
    with pytest.raises(clew.ReadError, match=words):
        clew.loads(make_svg(make_payload()))


def strip(maze, mode="RGB", name="BMP", **options):
    return encode(maze.to_image(**options).convert(mode), name)


@pytest.mark.parametrize(
    ("make_picture", "cause"),
    [
        (lambda: strip(KEYED), "locked doors"),
        (lambda: strip(KEYED, name="JPEG"), "locked doors"),
        (lambda: strip(KEYED, "L"), "locked doors"),
        (lambda: strip(KEYED, theme="paths"), "locked doors"),
        (lambda: strip(KINDS["circle"], solution=True), "locked doors"),
        (lambda: strip(KINDS["organic"]), "locked doors"),
        (lambda: strip(WOVEN), "bridges"),
        (lambda: strip(WOVEN, theme="paths"), "bridges"),
        (lambda: strip(WOVEN, name="JPEG", entrances=False), "bridges"),
        (
            lambda: encode(WOVEN.to_image().rotate(12, Image.BICUBIC, 1, fillcolor="white")),
            "bridges",
        ),
        (lambda: strip(STACKED), "stairs"),
    ],
)
def test_without_metadata_the_cause_is_named(make_picture, cause):
    with pytest.raises(clew.ReadError, match=cause):
        clew.loads(make_picture())


def test_one_of_two_mazes_side_by_side_is_chosen_by_its_pixels():
    maze = clew.generate(6, 5, seed=1)
    image = maze.to_image(style="lines", entrances=False)
    data = encode(Image.fromarray(np.hstack([image, image])))
    line = clew.solve(clew.loads(data, start_pixel=(54, 54), finish_pixel=(214, 182))).line
    centres = np.array(clew.solve(maze).cells) * 32 + 54
    assert spoiling.distances_to(np.array(line), centres).max() < 16
