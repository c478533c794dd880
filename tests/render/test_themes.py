"""Themes, colours and icons, which must look the same in SVG, PDF and PNG."""

import io
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import resvg_py
from helpers import GRIDS, named
from PIL import Image, ImageChops
from scipy import ndimage

import clew
from clew.formats.options import THEME
from clew.render import colors
from clew.render.theme import THEMES

CAT = clew.generate(mask="icon:cat", difficulty="easy", seed=1)


def has(image, color):
    return (np.asarray(image.convert("RGB")) == color).all(axis=2).any()


def cropped(image):
    image = image.convert("RGB")
    ground = Image.new("RGB", image.size, image.getpixel((0, 0)))
    box = ImageChops.difference(image, ground).point(lambda apart: apart > 25).getbbox()
    return np.asarray(image.crop(box).resize((150, 150), Image.Resampling.BOX), int)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    "maze", [CAT, clew.generate(4, shape="circle", seed=1)], ids=["cat", "circle"]
)
def test_a_theme_looks_the_same_in_every_format(theme, maze):
    icon = Image.new("RGBA", (60, 40))
    icon.paste("purple", (0, 0, 30, 40)), icon.paste("teal", (30, 0, 60, 20))
    icon.save("own.png")
    options = {"theme": theme, "solution": True, "start_icon": "own.png", "finish_icon": "cheese"}
    png = cropped(Image.open(io.BytesIO(maze.format("png", dpi=192, **options))))
    svg = resvg_py.svg_to_bytes(svg_string=maze.format("svg", **options), zoom=2)
    pdf = pypdfium2.PdfDocument(maze.format("pdf", **options))[0].render(scale=2).to_pil()
    for other in (Image.open(io.BytesIO(bytes(svg))), pdf):
        assert np.mean(np.abs(cropped(other) - png).max(axis=2) > 70) < 0.005


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    "grid", [g for g in GRIDS if "shape" in g or not g] + [{"mask": "icon:cat"}], ids=named
)
def test_no_look_opens_or_closes_a_passage(theme, grid):
    maze = clew.generate(12, 11, seed=2, ends="longest", **grid)
    looks = {"theme": theme, "wall_color": "black", "passage_color": "white", "entrances": False}

    def are_joined(maze):
        pixels = np.asarray(maze.to_image(dpi=144, start_color="red", finish_color="blue", **looks))
        red, green, blue = planes = np.moveaxis(pixels, 2, 0).copy()
        regions = ndimage.label((np.ptp(planes, axis=0) >= 12) | (red >= 150))[0]
        start, finish = (
            regions[(full == 255) & (green == 0) & (none == 0)][0]
            for full, none in ((red, blue), (blue, red))
        )
        return start == finish

    route = clew.solve(maze).cells
    assert are_joined(maze)
    assert not are_joined(maze.close_wall(*route[len(route) // 2 :][:2]))


def test_every_role_takes_a_colour():
    roles = ["wall", "passage", "outline", "route", "start", "finish", "stairs"]
    given = {f"{role}_color": (n, 99, 200 - 20 * n) for n, role in enumerate(roles)}
    image = clew.generate(5, 5, levels=2, seed=1).to_image(
        solution=True, background="gold", **given
    )
    assert all(has(image, color) for color in [*given.values(), (255, 215, 0)])


def test_no_background():
    image = Image.open(io.BytesIO(CAT.format("png", background="none", wall_color="navy")))
    assert (image.mode, image.getpixel((0, 0))[3]) == ("RGBA", 0)
    page = Image.new("RGB", image.size, "white")
    page.paste(image, mask=image)
    assert np.abs(np.asarray(page, int) - CAT.to_image(wall_color="navy")).max() <= 3
    assert "<rect" not in CAT.format("svg", background="none")
    with pytest.raises(clew.OptionError, match="jpeg cannot be transparent: give a background"):
        CAT.format("jpeg", background="none")


def test_a_theme_file_as_people_save_it():
    text = 'Base = "hedge"\n# mine\nwall = "navy"\nroute-weight = 2\nbackground = "none"\n'
    Path("own.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    keys = {"base": "hedge", "wall": "#000080", "route_weight": 2, "background": "none"}
    drawn = CAT.format("svg", theme="own.toml", solution=True)
    assert drawn == CAT.format("svg", theme=keys, solution=True)
    assert "#000080" in drawn


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('wal = "red"', "unknown key 'wal'; did you mean wall"),
        ('wall = "\\"><script>"', "own.toml: wall must be hex"),
        ('base = "other.toml"', "unknown base"),
        ("wall = ", "is not TOML"),
        ("wall_weight = 99", "from 0.2 to 4"),
    ],
)
def test_a_bad_theme_file(text, cause):
    Path("own.toml").write_text(text)
    with pytest.raises(clew.ClewError, match=cause):
        CAT.format("svg", theme="own.toml")


def test_help_lists_the_themes():
    assert THEME.kind.values.startswith(", ".join(THEMES))


@pytest.mark.parametrize("style", ["lines", "blocks"])
def test_dpi(style):
    maze = clew.generate(4, 4)
    usual, fine = (
        Image.open(io.BytesIO(maze.format("png", style=style, dpi=d))) for d in (96, 288)
    )
    assert fine.width == 3 * usual.width
    assert fine.info["dpi"] == pytest.approx((288, 288), abs=0.1)


def test_print_width_measures_the_maze():
    options = {"print_width": "4in", "entrances": False, "theme": "plain"}
    maze = clew.generate(6, 4)
    png = Image.open(io.BytesIO(maze.format("png", dpi=100, **options)))
    pdf = pypdfium2.PdfDocument(maze.format("pdf", **options))[0].render(100 / 72).to_pil()
    for image in (png, pdf):
        left, _, right, _ = image.convert("L").point(lambda tone: tone < 128).getbbox()
        assert right - left == pytest.approx(400, abs=1)


def test_a_masked_picture_shows_its_ends():
    image = clew.generate(text="O", seed=1).to_image()
    assert has(image, colors.START) and has(image, colors.FINISH)


@pytest.mark.parametrize("seed", range(6))
def test_icons_stand_clear_of_the_walls(seed):
    maze = clew.generate(mask="icon:octagram", difficulty="easy", seed=seed)
    options = {"start_icon": "square", "finish_icon": "square"}
    walls, under_icons = (
        np.count_nonzero(np.asarray(maze.to_image(**more)).max(axis=2) < 60)
        for more in ({}, options)
    )
    assert under_icons == pytest.approx(walls, rel=0.01)
