"""Books from a description, or from a list of mazes."""

from pathlib import Path

import pytest
from calling import call
from helpers import assert_refused, run
from pypdf import PdfReader

import clew

pytestmark = pytest.mark.filterwarnings("ignore:the book is made")


def texts(path="book.pdf"):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_the_template_builds_and_is_not_overwritten():
    assert call("book", "--init").returncode == 0
    Path("book.toml").write_text(
        Path("book.toml")
        .read_text()
        .replace("count = 21", "count = 2")
        .replace("count = 9", "count = 3")
    )
    assert_refused(call("book", "--init"), "already exists")
    result = call("book", "book.toml", "-O", "book.pdf", "--cover", "cover.pdf", "--author", "Ann")
    assert result.returncode == 0, result.stderr
    pages = texts()
    assert pages[0].startswith("My Book of Mazes") and pages[0].endswith("Ann")
    assert pages[1].startswith("Copyright © Ann")
    assert pages[2] == "Contents 1 Animals 5 2 Shapes 9 Answers 13 3"
    assert [pages[n - 1][:9] for n in (4, 5, 9, 13)] == [
        "How to pl",
        "Chapter 1",
        "Chapter 2",
        "Answers M",
    ]
    assert "Help the mouse" in pages[5]


def test_lists_take_turns_and_chapters_have_their_own_grades():
    chapters = [
        {"count": 4, "difficulty": "easy", "shapes": ["hex", "circle"], "caption": ["A", "B", "C"]},
        {"count": 2, "difficulty": "medium", "masks": ["icon:heart"], "braid": 0.2},
        {"count": 1, "width": 7, "height": 6, "start": [3, 3], "algorithm": "eller"},
    ]
    puzzles = clew.save_book("book.pdf", {"chapter": chapters, "instructions": False, "seed": 1})
    assert [p.maze.shape for p in puzzles] == ["hex", "circle"] * 2 + ["flow"] * 2 + ["square"]
    assert [p.grade for p in puzzles[:6]] == ["easy"] * 4 + ["medium"] * 2
    assert [text.split()[3] for text in texts()[2:6]] == list("ABCA")
    assert (puzzles[-1].maze.width, puzzles[-1].maze.start) == (7, (3, 3))


@pytest.mark.parametrize(
    ("key", "in_chapter", "keyword"),
    [
        ("difficulty", "easy", "medium"),
        ("shapes", "hex", "triangle"),
        ("mask", "icon:heart", "icon:shield"),
        ("theme", "night", "plain"),
        ("algorithm", "prim", "wilson"),
        ("braid", 1, 0),
        ("weave", True, False),
        ("keys", 1, 0),
        ("per_page", 1, 2),
    ],
)
def test_a_keyword_overrides_the_chapters(key, in_chapter, keyword):
    def book(value, **keywords):
        chapter = {"count": 1, "difficulty": "easy", key: value}
        clew.save_book("book.pdf", {"seed": 1, "chapter": [chapter]}, **keywords)
        return Path("book.pdf").read_bytes()

    assert book(in_chapter, **{key: keyword}) == book(keyword) != book(in_chapter)


def test_a_flag_overrides_the_chapters_and_answers_for_its_own_faults():
    Path("own.toml").write_text('[[chapter]]\ncount = 1\ndifficulty = "easy"')
    assert call("book", "own.toml", "-O", "book.pdf", "--difficulty", "hard").returncode == 0
    assert "Maze 1 Hard" in texts()[4]
    result = call("book", "own.toml", "-O", "book.pdf", "--difficulty", "tough")
    assert_refused(result, "--difficulty must be")
    assert "own.toml" not in result.stderr


def test_an_option_for_new_mazes_is_refused_where_there_are_none():
    with pytest.raises(clew.OptionError, match="difficulty applies only to new mazes"):
        clew.save_book("book.pdf", [clew.generate(seed=1)], difficulty="hard")


def test_one_score_is_a_difficulty():
    puzzles = clew.save_book("book.pdf", {"count": 4, "difficulty": 7, "seed": 1})
    assert [clew.analyze(each.maze).difficulty for each in puzzles] == pytest.approx(
        [7] * 4, abs=0.31
    )


def test_every_page_but_the_puzzles_can_be_left_out():
    off = dict.fromkeys(["title_page", "copyright", "instructions", "contents", "answers"], False)
    clew.save_book("book.pdf", {"author": "Ann", "count": 2, "difficulty": "easy", **off})
    assert texts() == ["Maze 1 Easy 1", "Maze 2 Easy 2"]


def test_the_authors_own_mazes():
    mazes = [clew.generate(9, 9, seed=1), clew.generate(12, mask="icon:heart", seed=1)]
    assert [puzzle.maze for puzzle in clew.save_book("book.pdf", mazes)] == mazes
    Path("work/own").mkdir(parents=True)
    mazes[0].save("work/own/a.txt"), mazes[1].save("work/own/b.json")
    Path("work/look.toml").write_text('wall = "navy"')
    text = 'Theme = "look.toml"\n[[chapter]]\nfiles = ["own/*"]\ncount = 1\n'
    Path("work/book.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    puzzles = clew.save_book("book.pdf", "work/book.toml")
    assert [puzzle.maze for puzzle in puzzles[:2]] == mazes
    assert len(puzzles) == 3


@pytest.mark.parametrize(
    "words", [{}, {"maze": "Лабиринт {number}", "answers": "Ответы", "easy": "Легко"}]
)
def test_a_russian_book_has_no_english(words):
    book = {"title": "Лабиринты", "author": "Аня", "words": words, "count": 1, "difficulty": "easy"}
    clew.save_book(
        "book.pdf", book | {"chapter": [{"title": "Раз"}, {"title": "Два"}]}, cover="cover.pdf"
    )
    printed = " ".join(texts() + texts("cover.pdf"))
    assert not any(letter.isascii() and letter.isalpha() for letter in printed)
    assert ("Лабиринт 2 Легко" in printed) == bool(words)


def test_every_word_can_be_replaced_from_the_command():
    flags = ["--word", "maze=Nr. {number}", "--word", "easy=leicht", "--word", "answers=Lösungen"]
    run(
        "book",
        "-O",
        "book.pdf",
        "--count",
        1,
        "--difficulty",
        "easy",
        "--title",
        "Irrgarten",
        *flags,
    )
    assert texts() == ["Irrgarten", "", "Nr. 1 leicht 3", "", "Lösungen Nr. 1 leicht 5", ""]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('titel = "A"', "book.toml: unknown key 'titel'; did you mean title?"),
        (
            "[[chapter]]\n[[chapter]]\ndificulty = 3",
            "chapter 2: unknown key 'dificulty'; did you mean difficulty?",
        ),
        ('[[chapter]]\nmask = ["icon:cat", "icon:dgo"]', "chapter 1: there is no icon 'dgo'"),
        ('[[chapter]]\nshape = "hexx"', "unknown shape 'hexx'"),
        ('[[chapter]]\ncount = "ten"', "chapter 1: count must be a whole number"),
        ('[[chapter]]\nalgorithm = "evil.py:run"', "unknown algorithm"),
        ('[[chapter]]\nfiles = ["gone.json"]', "gone.json"),
        ('[[chapter]]\ncaption = "迷路"', "lacks '迷'"),
        ('[words]\nanswer = "A"', "did you mean answers?"),
        ('[words]\nmaze = "{n.__class__}"', "only {number} is filled in"),
        ('cover = "other.pdf"', "unknown key 'cover'"),
        ("per_page = 0", "book.toml: per_page must be from 1 to 24"),
        ("title = 'A", "is not TOML"),
        ("answers = False", "write yes and no as true and false"),
        ("paper = 6x9in", "put text in quotes"),
        ('answers = "no"', "book.toml: answers must be true or false, without quotes"),
        ('[[chapter]]\nweave = [true, "no"]', "chapter 1: weave must be true or false"),
        ('copyright = "false"', "the page's text, or true or false without quotes"),
        ('[[chapter]]\nPaper = "a5"', "paper is a key of the whole book: move it up, above the"),
        ('[words]\nauthor = "Ann"', "move it up, above [words]"),
        ("[words]\nanswers = false", "move it up, above [words]"),
        ('[theme]\nink = "black"', "move it up, above [theme]"),
        ('introduction = "Hello"', "move it below [[chapter]]"),
        ("[[chapter]]\ncount = 2000\n[[chapter]]", "from 1 to 2,000"),
    ],
)
def test_an_error_is_named_before_any_work(text, cause):
    Path("book.toml").write_text(text, "utf-8")
    reports = []
    with (
        clew.reporting(lambda *report: reports.append(report)),
        pytest.raises(clew.ClewError) as error,
    ):
        clew.save_book("book.pdf", "book.toml")
    assert cause in str(error.value)
    assert not reports and not Path("book.pdf").exists()


def test_neither_file_is_written_if_the_cover_cannot_be():
    with pytest.raises(clew.ClewError):
        clew.save_book("book.pdf", 1, cover="missing/cover.pdf")
    assert not Path("book.pdf").exists()
