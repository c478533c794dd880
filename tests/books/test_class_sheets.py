"""A sheet for each pupil, lines for names, and wide mazes set sideways."""

from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from calling import call
from helpers import assert_refused
from measuring import check_type_and_lines
from pypdf import PdfReader

import clew

NAMES = ["Ava Smith", "Zoë Müller", "Li Wang"]


def read_pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_each_pupil_gets_an_equal_sheet_and_a_named_answer():
    Path("class.csv").write_text("Last;First\nSmith;Ava\nMüller;Zoë\nWang;Li\n", "utf-8")
    Path("own").mkdir()
    Path("own/class.toml").write_text('names = "../class.csv"\ncaption = "Go, {first}!"')
    puzzles = clew.save_book("book.pdf", "own/class.toml", difficulty="easy", seed=1)
    *sheets, answers = read_pages("book.pdf")
    for name, sheet in zip(NAMES, sheets, strict=True):
        assert sheet.strip("123 ") == f"{name} Go, {name.split()[0]}!"
    assert " ".join(NAMES) in answers
    assert len({puzzle.maze for puzzle in puzzles}) == 3
    assert np.ptp([puzzle.difficulty for puzzle in puzzles]) <= 1
    check_type_and_lines("book.pdf")


def test_the_command_lists_the_names_and_does_not_speak_of_a_printer():
    Path("class.csv").write_text("Ava\nLi\n")
    line = "book --names class.csv --age 4 --subject farm --seed 1 -O a.pdf"
    result = call(*line.split())
    assert result.stderr.splitlines() == ["clew: wrote a.pdf", "clew: 2 sheets, for Ava, Li"]
    assert ["Ava" in page for page in read_pages("a.pdf")] == [True, False, True]


def test_a_name_is_carved_sideways_and_read_back_in_place():
    [puzzle] = clew.save_book("book.pdf", names=["Maximiliano"], text="{name}", age=5, seed=1)
    page = pypdfium2.PdfDocument("book.pdf")[0]
    pixels = np.asarray(page.render().to_pil().convert("RGB")).astype(int)
    y, x = np.nonzero(np.ptp(pixels, axis=2) > 20)
    assert page.get_width() < page.get_height()
    assert np.ptp(y) > page.get_width() > np.ptp(x)
    assert clew.load("book.pdf", page=1).cells() == puzzle.maze.cells()
    assert call("solve", "book.pdf", "--page", "1", "-O", "solved.png").returncode == 0


@pytest.mark.filterwarnings("ignore:the book is made")
def test_a_line_for_a_name_over_each_puzzle():
    options = {"difficulty": "easy", "per_page": 2, "words": {"name": "Nom"}, "seed": 1}
    clew.save_book("book.pdf", 2, name_line=True, **options)
    assert " ".join(read_pages("book.pdf")).count("Nom") == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--names class.csv --count 3", "leave out --count"),
        ("--names class.csv --age 4-8", "give a single --age"),
        ("--text {name}", "needs --names"),
        ("--names nowhere.csv", "nowhere.csv"),
    ],
)
def test_refusals(arguments, cause):
    Path("class.csv").write_text("Ava\nLi\n")
    assert_refused(call("book", "-O", "a.pdf", *arguments.split()), cause)
