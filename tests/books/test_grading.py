"""A book's grades mean what they say, and a class gets equal sheets."""

import warnings
from pathlib import Path

import numpy as np
import pytest
from calling import call
from helpers import assert_refused
from pypdf import PdfReader

import clew
from clew.analysis.effort import Difficulty
from clew.books.grades import choose_grade

pytestmark = pytest.mark.filterwarnings("ignore:the book is made")

BARE = {"seed": 1, "answers": False, "title_page": False, "instructions": False}


def make_book(**keys):
    return clew.save_book("book.pdf", BARE | keys)


def list_forks(puzzles, *grades):
    return [clew.analyze(each.maze).forks for each in puzzles if each.grade in grades]


@pytest.mark.parametrize(
    ("keys", "fewest"),
    [
        ({}, 16),
        ({"braid": 0.4}, 16),
        ({"keys": 2}, 16),
        ({"mask": "icon:heart"}, 16),
        ({"algorithm": "recursive-backtracking"}, 9),
        ({"algorithm": "prim", "braid": 0.3}, 9),
    ],
    ids=str,
)
def test_a_hard_puzzle_has_more_real_forks_than_an_easy_one(keys, fewest):
    puzzles = make_book(
        count=1, chapter=[{"difficulty": "6.5-easy"}, {"difficulty": "9.5-10.5"}], **keys
    )
    assert min(list_forks(puzzles, "hard")) >= fewest > max(list_forks(puzzles, "easy"))


def test_no_score_lets_an_easy_label_have_the_forks_of_a_hard_one():
    forks = {grade: set() for grade in ("easy", "medium", "hard", "expert")}
    for score in np.arange(0, 16, 0.25):
        for count in range(40):
            for keeps_design in (False, True):
                found = Difficulty(50, count, count, 0, 0, 1, score)
                forks[choose_grade(found, keeps_design)].add(count)
    assert max(forks["easy"]) < min(forks["hard"]) < min(forks["expert"]) == 16


def test_within_a_grade_the_score_does_not_follow_the_size():
    puzzles = make_book(count=24, difficulty="easy")
    scores, cells = [p.difficulty for p in puzzles], [p.maze.width * p.maze.height for p in puzzles]
    assert np.ptp(scores) > 1.5 and abs(np.corrcoef(scores, cells)[0, 1]) < 0.5


def test_expert_is_printed_on_the_page_and_the_cover():
    (_, last) = clew.save_book("book.pdf", 2, difficulty="10.4-12.4", cover="cover.pdf", seed=1)
    assert last.grade == "expert" and clew.analyze(last.maze).forks > 30
    assert "Maze 2 Expert" in PdfReader("book.pdf").pages[3].extract_text()
    assert "HARD · EXPERT" in PdfReader("cover.pdf").pages[0].extract_text()


def test_a_named_algorithm_gives_its_own_mazes():
    (puzzle,) = make_book(count=1, algorithm="kruskal", difficulty="medium")
    maze = puzzle.maze
    true = clew.generate(maze.width, maze.height, "kruskal", seed=maze.seed)
    assert true.with_ends(maze.start, *maze.finishes) == maze


def test_a_labyrinth_is_only_scored():
    with warnings.catch_warnings(action="error"):
        warnings.filterwarnings("ignore", "the book is made")
        (puzzle,) = make_book(count=1, labyrinth=True, difficulty="9.5-9.8")
    assert (puzzle.grade, puzzle.difficulty) == ("easy", 0)


@pytest.mark.parametrize(
    "keys",
    [
        {"difficulty": "3-3.2"},
        {"difficulty": "7.29-easy"},
        {"difficulty": "15.5-16", "algorithm": "wilson", "paper": "28x28in"},
        {"difficulty": "3-4", "width": 6, "height": 6, "min_steps": 30, "ends": "corners"},
        {"difficulty": "easy", "start": [24, 24]},
        {"difficulty": "easy", "max_steps": 14, "algorithm": "prim", "ends": "corners"},
    ],
    ids=str,
)
@pytest.mark.filterwarnings("ignore:.*could not reach")
def test_a_description_from_before_designs_still_makes_a_book(keys):
    assert len(make_book(count=1, **keys)) == 1


def test_a_range_out_of_reach_gives_true_labels_and_one_warning():
    keys = {"count": 2, "width": 9, "height": 9, "difficulty": "hard", "algorithm": "prim"}
    with pytest.warns(UserWarning, match="chapter 1: 2 puzzles could not reach"):
        puzzles = make_book(chapter=[keys])
    assert {each.grade for each in puzzles} == {"easy"}


def test_mazes_that_run_out_are_refused():
    with pytest.raises(clew.OptionError, match="not enough different"):
        make_book(count=5, width=2, height=2, start=[0, 0], algorithm="wilson")


@pytest.mark.parametrize(
    "keys",
    [{}, {"algorithm": "wilson"}, {"braid": 0.3}, {"mask": "icon:heart"}, {"shape": "hex"}],
    ids=str,
)
def test_a_class_gets_equal_sheets(keys):
    mazes = [p.maze for p in make_book(count=4, same_difficulty=True, difficulty="easy", **keys)]
    found = [clew.analyze(maze) for maze in mazes]
    steps = [len(clew.solve(maze).cells) for maze in mazes]
    assert len(set(mazes)) == 4
    assert len({len(maze.layout.list_cells()) for maze in mazes}) == 1
    assert len({each.forks for each in found}) == 1
    assert np.ptp([each.difficulty for each in found]) <= 0.5
    assert np.ptp(steps) <= max(0.11 * max(steps), 4)


def test_ages_rise_and_label_the_pages():
    puzzles = clew.save_book("book.pdf", 5, age="4-8", paper="a5", seed=1, answers=False)
    texts = [page.extract_text() for page in PdfReader("book.pdf").pages]
    assert "5 mazes for ages 4 to 8" in texts[0]
    assert [text.split()[2:4] for text in texts[2:7]] == [["Age", str(n)] for n in range(4, 9)]
    widths = [each.maze.width for each in puzzles]
    assert widths == sorted(widths) and widths[0] < widths[-1]


def test_a_chapter_s_age_or_difficulty_replaces_the_book_s():
    chapters = [{"count": 1, "age": 4}, {"count": 1}, {"count": 1, "path_width": "15mm"}]
    puzzles = make_book(difficulty="easy", chapter=chapters, words={"age": "Ab {number}"})
    labels = [page.extract_text().split()[2] for page in PdfReader("book.pdf").pages[:3]]
    assert labels == ["Ab", "Easy", "Easy"]
    assert 8 <= puzzles[2].maze.width <= 170 / 15


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"age": "8-4"}, "younger age first: 4-8"),
        ({"age": 2}, "from 3 to 12"),
        ({"age": True}, "from 3 to 12"),
        ({"age": 5, "difficulty": "easy"}, "cannot be combined with difficulty"),
        ({"age": 5, "width": 9}, "the page size decides"),
        ({"age": [4, 8], "same_difficulty": True}, "needs a single age"),
        ({"same_difficulty": "yes"}, "same_difficulty must be"),
        ({"sheet": {}}, "unknown key"),
    ],
)
def test_what_does_not_go_with_an_age(keys, cause):
    with pytest.raises(clew.OptionError, match=cause):
        make_book(count=2, **keys)


def test_the_flags():
    Path("own.toml").write_text('count = 2\ndifficulty = "hard"\npaper = "4x6in"')
    assert call("book", "own.toml", "-O", "b.pdf", "--age", 4, "--same-difficulty").returncode == 0
    assert "2 mazes for age 4" in PdfReader("b.pdf").pages[0].extract_text()
    assert_refused(call("book", "-O", "b.pdf", "--age", "old"), "--age must be")
