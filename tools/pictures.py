"""Make the pictures in docs/, and the table of algorithms. The windows need Mesa or a display."""

import io
import re
import statistics
import sys
import tempfile
from datetime import date
from pathlib import Path

import numpy as np
import pypdfium2
import resvg_py
from PIL import Image, ImageDraw, ImageOps

import clew
from clew.animation import gif, recording
from clew.frontends.studio.turning import turn_solid
from clew.frontends.window import launch
from clew.game.records import Record, Tally
from clew.game.rounds import Round
from clew.game.world_map import WorldMap
from clew.generators import ALGORITHMS
from clew.rules import LOGIC_RULES
from tools.example_pictures import run_example
from tools.gallery import read_exhibits

DOCS = Path(__file__).resolve().parent.parent / "docs"
PICTURES = DOCS / "pictures"
INK = {"style": "lines", "wall_color": "#1e2234"}


def save(image, name):
    image.convert("RGB").quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        PICTURES / f"{name}.png", optimize=True
    )


def penrose():
    """The maze of the docs' own example."""
    page = (DOCS / "generating.md").read_text("utf-8")
    names = {}
    exec(re.search(r"(?s)import cmath.*?(?=maze\.save)", page)[0], names)
    return names["maze"]


def draw_exhibit(exhibit):
    with tempfile.TemporaryDirectory() as folder:
        run_example("sh", exhibit.command, Path(folder))
        svg = Path(folder, f"{exhibit.name}.svg").read_text("utf-8")
    if "--cut" not in exhibit.command:
        return rasterise(svg)
    visible = svg.replace('"0.025"', '"0.3"')  # a laser's hairlines would not show
    return ImageOps.expand(rasterise(visible), 80, "white")


def rasterise(svg):
    png = resvg_py.svg_to_bytes(svg, background="white", width=1500, dpi=96)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def pad(image, side, margin=0):
    """Fit it into a square of its own background colour."""
    ground, inner = image.getpixel((0, 0)), (side - 2 * margin,) * 2
    image = ImageOps.pad(image, inner, Image.Resampling.LANCZOS, ground)
    return ImageOps.expand(image, margin, ground)


def tile(images, side, margin=0):
    """Four to a row, each in a square."""
    sheet = Image.new("RGB", (4 * side, len(images) // 4 * side), "white")
    for number, image in enumerate(images):
        sheet.paste(pad(image, side, margin), (number % 4 * side, number // 4 * side))
    return sheet


def gallery():
    """Run the gallery's commands. The strips on other pages are made of the same pictures."""
    from matplotlib.cbook import get_sample_data

    drawn = {each.name: draw_exhibit(each) for each in read_exhibits() if each.command}
    for name, image in drawn.items():
        if image.width > 1.4 * image.height:
            save(ImageOps.contain(image, (760, 440), Image.Resampling.LANCZOS), name)
        else:
            save(pad(image, 440, 12), name)

    photo = get_sample_data("grace_hopper.jpg", asfileobj=False)
    portrait = pad(clew.generate(portrait=photo, seed=5).to_image(style="lines"), 900)
    save(portrait.convert("L").point(lambda v: v // 32 * 36), "portrait")
    sizes = {"wall_size": 2, "passage_size": 18, "margin": 22}
    save(penrose().to_image(**INK, **sizes, color_by_distance=True), "penrose")

    drawn["portrait"] = portrait
    best = ("lion", "distance", "whale", "revealed", "portrait", "apple", "rule-minotaur", "hedge")
    save(tile([drawn[name] for name in best], 440, 12), "showcase")
    save(tile([drawn[f"rule-{rule}"] for rule in LOGIC_RULES], 400), "logic")


def animation():
    replays = recording.record_replays(None, "a-star", 16, 9, "wilson", 2)
    gif.save(PICTURES / "wilson.gif", replays, frames=70)


def cube():
    values = {"shape": "cube", "width": "6", "seed": "4", "solution": "yes", "theme": "rounded"}
    save(pad(rasterise(turn_solid(values, None, [0, 0])["svg"]), 420), "cube")


def vortices(side=300):
    strip = Image.new("RGB", (3 * side, side))
    for place, (options, is_solved) in enumerate(
        [
            ({"width": 20, "height": 20, "difficulty": "hard"}, True),
            ({"shape": "circle"}, False),
            ({"mask": "icon:hexagon", "shape": "triangle", "width": 22}, False),
        ]
    ):
        image = clew.generate(vortices=1, seed=5, **options).to_image(**INK, solution=is_solved)
        image = ImageOps.pad(image.convert("RGB"), (side, side), Image.Resampling.LANCZOS, "white")
        strip.paste(image, (place * side, 0))
    save(strip, "vortices")


def algorithms():
    """Fill in each row's picture and dead ends; the words between are written by hand."""
    page = DOCS / "algorithms.md"
    text = page.read_text("utf-8")
    for name in ALGORITHMS:
        maze = clew.generate(20, 20, name, seed=1)
        looks = {"wall_size": 1, "passage_size": 9, "margin": 2, "entrances": False}
        save(maze.to_image(color_by_distance=True, **INK, **looks), name)
        shares = [
            clew.analyze(clew.generate(300, 300, name, seed=s)).dead_ends / 900 for s in range(5)
        ]
        row = rf"(?m)^\|[^|]*\| (`{name}` \|.*\|)[^|]*\|$"
        filled = rf"| ![{name}](pictures/{name}.png) | \1 {statistics.mean(shares):.1f}% |"
        text, found = re.subn(row, filled, text)
        if not found:
            raise SystemExit(f"docs/algorithms.md has no row for {name}")
    page.write_text(text, "utf-8")


def pages(*sources, height=520):
    """Side by side on a tinted ground. Each is a PDF and a page's number, from 1."""
    shown = []
    for path, number in sources:
        page = pypdfium2.PdfDocument(path.read_bytes())[number - 1]
        shown.append(page.render(scale=3 * height / page.get_height()).to_pil().reduce(3))
    sheet = Image.new("RGB", (sum(page.width + 12 for page in shown) + 12, height + 24), "#d9dcea")
    left = 12
    for page in shown:
        sheet.paste(page, (left, 12))
        left += page.width + 12
    return sheet


def book():
    with tempfile.TemporaryDirectory() as folder:
        path, cover = Path(folder, "book.pdf"), Path(folder, "cover.pdf")
        for name, numbers in (("children", (29, 51)), ("adults", (38, 39))):
            clew.save_book(path, DOCS.parent / "examples" / f"{name}.toml", cover=cover)
            save(pages(*((path, number) for number in numbers), (cover, 1)), f"book-{name}")
        sheet = {"title": "Follow the alphabet", "name_line": True, "answer_page": True}
        clew.generate(seed=1).save(path, trail="ABCDEFG", **sheet)
        save(pages((path, 1), (path, 2), height=420), "worksheet")


def difficulty():
    sys.path.append(str(DOCS.parent / "tests"))
    from forking import list_wrong_ways

    pair, (wall, passage, margin) = Image.new("RGB", (1000, 500), "white"), (4, 44, 18)
    for place, options in enumerate([{}, {"difficulty": "hard"}]):
        maze = clew.generate(20, 20, **options, seed=3)
        sizes = {"wall_size": wall, "passage_size": passage, "margin": margin, "entrances": False}
        image = Image.open(io.BytesIO(maze.format("png", **INK, **sizes, solution=True))).convert(
            "RGB"
        )
        corner, pitch = (image.width - 20 * (wall + passage)) / 2, wall + passage
        route, ways = list_wrong_ways(maze)
        for way in ways:
            if way.depth >= 10 and way.fork < len(route) - 1:
                x, y = corner + (np.array(way.mouth) + 0.5) * pitch
                ImageDraw.Draw(image).circle((x, y), 14, "#1d5fd6")
        pair.paste(image.resize((490, 490), Image.Resampling.LANCZOS), (510 * place, 5))
    save(pair, "difficulty")


def windows(size=(800, 450)):
    with launch.open_window(size, visible=False) as window:
        from clew.frontends.window.game import Game

        def played(maze, view, share, look=None):
            session, route = clew.Session(maze), list(clew.solve(maze).indices)
            for cell in route[1:share]:
                session.act(maze.layout.grid.find_direction(session.cell, cell))
            session.tick(0.4 * session.moves)
            session.act(clew.Action.HINT)
            return Game(window, Round(session), view, look)

        save(
            played(clew.generate(22, 14, shape="hex", seed=4), "2d", 40).take_screenshot(size),
            "view-2d",
        )
        maze = clew.generate(9, 9, rooms=3, seed=64)
        game = played(maze, "3d", -4)
        x, y = maze.finishes[0]
        game.body.turn_towards(x + 0.5 - game.body.x, y + 0.5 - game.body.y, 1)
        game.body.turn(-0.3, -0.05)
        game.take_screenshot(size).save(PICTURES / "view-3d.jpg", quality=88)

        small, strip = (400, 270), Image.new("RGB", (1200, 270))
        for place, (look, shape, seed) in enumerate(
            [("brick", "square", 1), ("hedge", "circle", 2), ("ice", "hex", 3)]
        ):
            maze = clew.generate(9, 9, shape=shape, keys=2, seed=seed)
            key = maze.layout.grid.find_cell(maze.keys[0].position)
            game = played(maze, "3d", list(clew.solve(maze).indices).index(key), look)
            game.body.turn_towards(*game.geometry.get_centre(key) - (game.body.x, game.body.y), 1)
            strip.paste(game.take_screenshot(small), (place * small[0], 0))
        strip.save(PICTURES / "looks.jpg", quality=85)


def worlds(size=(1120, 660)):
    tally = Tally()
    for world, won in {"level": 12, "one-way": 3, "ice": 10, "jumps": 5, "minotaur": 2}.items():
        for number in range(1, won + 1):
            tally.add(f"{world} {number}", Record(3 - number % 4 // 3, 1, 0))
    world_map = WorldMap(tally, date(2027, 1, 4), 20, has_window=True)
    world_map.point_at("minotaur", 3)
    with launch.open_window(size, visible=False) as window:
        from clew.frontends.window.world_map import MapView

        save(MapView(window, world_map).take_screenshot(size), "worlds")


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    drawings = (gallery, animation, cube, vortices, algorithms, book, difficulty)
    for make in (*drawings, windows, worlds):
        if make.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            make()
