"""Make a maze or a book and save it, once through the library and once through the command."""

import shlex

import clew
from bench.timing import CLEW, median_ms, process_ms
from clew.options import format_command
from clew.rules import LOGIC_RULES

HEADING = ["What", "Python, ms", "Command, ms"]
_GRADES = ("easy", "hard", "expert")
LOGIC_HEADING = ["Rule", *(f"`{grade}`, ms" for grade in _GRADES)]


def _time_command(words, options):
    return process_ms(CLEW, *shlex.split(format_command(words, options))[1:], runs=3)


def _time_maze(what, path, **options):
    called = median_ms(lambda seed: clew.generate(seed=seed, **options).save(path), patience=3)
    whole = _time_command(["generate", "-O", str(path)], options)
    return what, f"{called:,.0f}", f"{whole:,.0f}"


def _make_square(side):
    return {"width": side, "height": side}


def design(folder):
    path = folder / "maze.json"
    for side, grade in ((20, "hard"), (30, "expert"), (63, "expert"), (200, "expert")):
        yield _time_maze(f"{side} x {side}, {grade}", path, **_make_square(side), difficulty=grade)
    for age in (4, 12):
        yield _time_maze(f"for age {age}", path, age=age)
    for side, count in ((30, 2), (1000, 200)):
        what = f"{side} x {side} with {count} vortices"
        yield _time_maze(what, path, **_make_square(side), vortices=count)


def logic(_):
    def time_grade(rule, grade):
        return median_ms(lambda seed: clew.generate(rule=rule, difficulty=grade, seed=seed))

    for rule in LOGIC_RULES:
        yield f"`{rule}`", *(f"{time_grade(rule, grade):,.0f}" for grade in _GRADES)


def art(folder):
    from matplotlib.cbook import get_sample_data

    photo = get_sample_data("grace_hopper.jpg", asfileobj=False)
    for what, options in [
        ("500 flowing cells in a picture", {"width": 29, "picture": "red-apple"}),
        ("5,000 flowing cells in a picture", {"width": 89, "picture": "red-apple"}),
        ("a picture for age 6", {"age": 6, "picture": "spouting-whale"}),
        ("a word with fitted cells", {"text": "clew", "fit": True}),
        ("2,000 fitted cells", {"width": 56, "mask": "icon:heart"}),
        ("20,000 fitted cells", {"width": 177, "mask": "icon:heart"}),
        ("a portrait of 20,000 cells", {"width": 132, "portrait": photo}),
        ("a hidden heart, 40 x 40", _make_square(40) | {"reveal": "icon:heart"}),
        ("a labyrinth, 100 x 100", _make_square(100) | {"labyrinth": True}),
    ]:
        yield _time_maze(what, folder / "art.pdf", **options)


def worlds(folder):
    for name, value in (("wrap", "both"), ("mirror", "both"), ("grain", 0.5), ("loops", 1000)):
        what = f"`--{name} {value}`, 1000 x 1000, as JSON"
        yield _time_maze(what, folder / "maze.json", **_make_square(1000), **{name: value})
    for what, name, options in [
        ("a cube of 12 cells along each edge, as STL", "a.stl", {"shape": "cube", "width": 12}),
        ("a cube of 100 cells along each edge, as glTF", "a.glb", {"shape": "cube", "width": 100}),
        ("three levels of 100 x 100, as glTF", "a.glb", _make_square(100) | {"levels": 3}),
        ("1000 x 1000 hexagons, as SVG", "a.svg", _make_square(1000) | {"shape": "hex"}),
        ("100 x 100, as a Minecraft schematic", "a.schem", _make_square(100)),
        ("1000 x 1000, as a Minecraft schematic", "a.schem", _make_square(1000)),
        ("a micromouse maze", "a.maz", {"preset": "micromouse"}),
    ]:
        yield _time_maze(what, folder / name, **options)


def books(folder):
    path, class_list = folder / "book.pdf", folder / "class.txt"
    class_list.write_text("".join(f"Pupil {number}\n" for number in range(30)))
    icons = [f"icon:{name}" for name in ("cat", "heart", "owl", "rabbit")]
    for what, options in [
        ("100 puzzles", {"count": 100}),
        ("100 puzzles fitted to four icons", {"count": 100, "mask": icons}),
        ("24 illustrated puzzles on a subject", {"count": 24, "subject": "ocean"}),
        ("24 logic puzzles", {"count": 24, "rule": "ice,jumps"}),
        ("sheets for a class of 30", {"names": class_list, "age": 7}),
    ]:
        called = median_ms(lambda seed, o=options: clew.save_book(path, seed=seed, **o), patience=0)
        whole = _time_command(["book", "-O", str(path)], options)
        yield what, f"{called:,.0f}", f"{whole:,.0f}"
