"""What the studio's Make page asks for. studio/tests drives the page itself."""

import io
import shlex
import zipfile
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from asking import ask, values
from calling import call
from helpers import as_pam, run
from PIL import Image

import clew
from clew.frontends.studio import forms, limits, saved_games
from clew.frontends.studio.presets import PRESETS
from clew.generators import DEFAULT_ALGORITHM
from clew.render.raster import vector_files


@pytest.mark.parametrize(
    "query",
    [PRESETS[name] for name in ("Classic", "Hedge", "Circle", "Colour in")]
    + ["text=It's&seed=1", "levels=2&weave=no&wall_color=%23802020&solution=yes"],
)
def test_the_command_that_is_shown_makes_the_same_picture(query):
    made = ask("make", values=values(query))["result"]
    assert call(*shlex.split(made["command"])[1:]).returncode == 0
    assert Path("maze.svg").read_text().strip() == made["pages"][0].strip()


@pytest.mark.parametrize(
    ("query", "field", "words"),
    [
        ("algorithm=evil.py:carve", "algorithm", "choose from"),
        ("theme=evil.py", "theme", "choose from"),
        ("mask=evil.py", "mask", "must begin with"),
        ("reveal=evil.py", "reveal", "must begin with"),
        ("portrait=file:evil.py", "portrait", "a link cannot include your picture"),
        ("start_icon=./evil.py", None, "no icon"),
        ("font=evil.py", "font", "must begin with"),
        ("font=file:evil.py", "font", "a link cannot include your font"),
        ("title_font=evil.py", None, "has an unknown option"),
        ("picture=evil.py", None, "no picture"),
        ("reveal=picture:./evil.py", None, "no picture"),
        ("finish_icon=é/../evil.py", None, "no picture"),
        ("width=abc", "width", "“Width” must be a whole number"),
        ("width=501", "width", "from 1 to 500"),
        ("braid=nan", "braid", "from 0 to 1"),
        ("weave=maybe", "weave", "yes, no"),
        ("width=500&height=500", None, f"{limits.MOST_CELLS:,} cells"),
        ("width=200&height=200&theme=hedge", "theme", "4,900 cells"),
        ("shape=hex&algorithm=eller", "algorithm", "needs one plain rectangle"),
        ("text=A&levels=2", "text", "“Words” cannot be combined with “Levels”"),
    ],
)
def test_a_link_names_no_code_and_no_file(query, field, words):
    Path("evil.py").write_text("open('ran', 'w')")
    reply = ask("make", values=values(query))
    assert words.lower() in reply["refusal"].lower()
    assert reply["fields"][:1] == ([field] if field else [])
    assert not Path("ran").exists()


def test_every_choice_of_a_form_is_one_that_the_library_takes():
    for name, field in forms.MAKE.items():
        for choice in field.option.kind.choices:
            given = {name: choice, "width": "6", "height": "5", "seed": "1", **field.needs}
            given = {name: choice, "seed": "1"} if name in ("difficulty", "age") else given
            given |= {"rooms": "2"} if choice == "rooms" else {}
            assert "result" in ask("make", values=given), given


def test_a_field_is_disabled_just_where_it_would_be_refused():
    def blocks(name, value, other, theirs):
        return any(
            each.field == other and value in (each.own or [value])
            for each in forms.MAZE[name].conflicts
            if theirs in (each.theirs or [theirs])
        )

    samples = values("shape=hex&levels=2&weave=yes&rooms=1&braid=1&keys=1&ends=random&sparse=0.5")
    samples = [
        *samples.items(),
        ("labyrinth", "yes"),
        ("algorithm", "eller"),
        ("algorithm", "prim"),
    ]
    for first, second in combinations(samples, 2):
        if first[0] != second[0]:
            reply = ask("make", values=dict([first, second], width="8", height="8", seed="1"))
            assert blocks(*first, *second) == blocks(*second, *first) == ("refusal" in reply)
    assert blocks("weave", "yes", "rooms", "3") and blocks("text", "A", "weave", "yes")


def test_a_dropped_picture_is_an_outline_whatever_its_name():
    disc = Image.fromarray(np.uint8(np.hypot(*np.mgrid[-40:40, -40:40]) > 35) * 255)
    given = {"mask": "file:../-my disc.png", "width": "9", "seed": "1"}
    made = ask("make", {"mask": as_pam(disc)}, values=given)["result"]
    words = shlex.split(made["command"])
    disc.save(words[words.index("--mask") + 1])
    assert run(*words[1:]).returncode == 0
    assert Path("maze.svg").read_text().strip() == made["pages"][0].strip()


def test_a_png_stays_within_a_phones_canvas():
    given = {"width": "500", "height": "1", "wall_size": "1"}
    for more in ({}, {"width": "6", "height": "6"}):
        png = ask("download", values=given | more, format="png")["result"]["content"]
        width, height = Image.open(io.BytesIO(png)).size
        assert width > 1000 and width * height <= limits.MOST_PIXELS


def test_a_tiled_map_comes_with_its_tiles():
    found = ask("download", values={"shape": "hex", "seed": "3"}, format="tmx")["result"]
    with zipfile.ZipFile(io.BytesIO(found["content"])) as archive:
        tileset, own = archive.namelist()
        assert f'source="{tileset}"' in archive.read(own).decode()


def test_a_books_shapes_conflict_as_a_mazes_shape_does():
    [conflict] = [each for each in forms.BOOK["shapes"].conflicts if each.field == "algorithm"]
    assert "hex" in conflict.own and "square" not in conflict.own and "eller" in conflict.theirs
    reply = ask("book", values=values("shapes=hex&algorithm=eller&count=1"))
    assert reply["fields"] == ["algorithm", "shapes"]


@pytest.mark.parametrize(
    ("action", "query", "sentence"),
    [
        ("make", "weave=yes&shape=hex", "“Weave” cannot be combined with “Shape” set to Hex."),
        (
            "make",
            "algorithm=binary-tree&levels=2",
            "“Algorithm” set to Binary tree cannot be combined with “Levels”: it needs one plain "
            "rectangle of square cells.",
        ),
        (
            "make",
            "title=漢",
            "The font lacks '漢' (U+6F22) in the title. Drop a font that has it on this page, "
            "or choose one under “Font”.",
        ),
        ("book", "picture=cat,./x.svg", "There is no picture './x.svg'."),
        ("book", "names=class.csv", "“Class list” must begin with file:."),
        ("book", "mask=nosuch", "There is no icon 'nosuch'."),
    ],
)
def test_a_refusal_gives_no_advice_that_needs_the_command(action, query, sentence):
    assert ask(action, values=values(query))["refusal"] == sentence


def test_one_cell_is_not_plural():
    assert ask("make", values=values("width=1&height=1"))["result"]["facts"][0] == "1 cell"
    assert ask("make", values=values("width=2&height=1"))["result"]["facts"][1] == "1 step"


@pytest.mark.parametrize(
    ("query", "withheld"),
    [
        ("", ""),
        ("shape=hex&solution=yes", ""),
        ("shape=circle&height=3", "tmx"),
        ("keys=1", "stl"),
        ("rule=one-way&shape=triangle", "stl tmx"),
        ("weave=yes", "stl tmx"),
        ("levels=2", "stl"),
        ("mask=icon:heart&title=Heart", "tmx"),
        ("width=90&height=2", "stl"),
        ("width=90&height=2&cell_size=5", ""),
    ],
)
def test_just_the_downloads_that_can_be_made_are_offered(query, withheld):
    given = values("width=7&height=6&seed=1") | values(query)
    made = ask("make", values=given)["result"]
    assert [*made["withheld"]] == withheld.split()
    maze = clew.loads(ask("download", values=given, format="json")["result"]["content"])
    for format in ("pdf", "svg", "stl", "tmx"):
        reply = ask("download", values=given, format=format)
        assert reply.get("refusal") == made["withheld"].get(format)
        if "refusal" in reply:
            with pytest.raises(clew.OptionError):
                maze.format(format)


def test_a_portrait_is_not_offered_as_a_solid():
    files = {"portrait": as_pam(Image.radial_gradient("L"))}
    given = values("portrait=file:1x/face.png&width=8&seed=1&cell_size=10")
    made = ask("make", files, values=given)["result"]
    assert "light and shade" in made["withheld"]["stl"]
    assert "--portrait face.png" in made["command"]


@pytest.mark.parametrize(
    "query",
    [
        "title=Für+Zoë&name_line=yes&answer_page=yes&width=5&height=7",
        "title=A+title+so+long+that+it+must+take+two+lines+of+the+page&theme=night&paper=a5",
    ],
)
def test_a_worksheet_on_the_screen_is_its_pdf(query):
    given = values(f"{query}&seed=1")
    pdf = ask("download", values=given, format="pdf")["result"]["content"]
    pages = ask("make", values=given)["result"]["pages"]
    assert len(pages) == vector_files.count_pages(pdf)
    for number, svg in enumerate(pages, 1):
        printed = Image.fromarray(vector_files.rasterise_pdf(pdf, number, 1200)).convert("L")
        shown = Image.open(io.BytesIO(vector_files.convert_svg_to_png(svg.encode())))
        shown = shown.convert("L").resize(printed.size)
        assert np.abs(np.int16(shown.reduce(8)) - np.int16(printed.reduce(8))).max() < 48


def test_a_grade_is_designed_unless_an_algorithm_is_named():
    for query, algorithm in (("", None), ("&algorithm=recursive-backtracking", DEFAULT_ALGORITHM)):
        given = values(f"difficulty=medium&width=20&height=20&seed=1{query}")
        content = ask("download", values=given, format="json")["result"]["content"]
        assert clew.loads(content) == clew.generate(20, 20, algorithm, difficulty="medium", seed=1)
    assert "usual" not in forms.MAKE["algorithm"].describe()  # or the page would leave it out


def test_a_childs_maze_is_the_same_on_its_page_and_in_play():
    given = values("age=5&title=Hello&name_line=yes&paper=a5&theme=hedge&start_icon=cat&seed=1")
    made = ask("make", values=given)["result"]
    assert made["isWorksheet"] and made["facts"][-1] == "Age 5"
    maze = clew.loads(ask("download", values=given, format="json")["result"]["content"])
    assert saved_games.unpack_maze(saved_games.open_game(given)["maze"]) == maze
    for format in made["withheld"].keys() ^ {"pdf", "svg", "png", "stl", "tmx"}:
        assert "result" in ask("download", values=given, format=format)


@pytest.mark.parametrize("more", ["", "&mask=icon:heart", "&title=Slide"])
def test_a_logic_puzzle_shows_its_rule_and_its_moves(more):
    made = ask("make", values=values(f"rule=ice&difficulty=easy&seed=1{more}"))["result"]
    assert made["sentence"].startswith("Slide") != made["isWorksheet"]
    assert made["facts"][1].endswith("moves") and made["facts"][-1] == "Easy"
    assert made["withheld"]["stl"] == "STL cannot show the rule."


def test_one_way_takes_a_difficulty_beside_options_that_no_puzzle_has():
    made = ask("make", values=values("rule=one-way&difficulty=easy&weave=yes&seed=1"))["result"]
    assert "--weave" in made["command"]
