"""Books of logic puzzles: true labels, each rule in words, and pages that a printer takes."""

import measuring
import pytest
from pypdf import PdfReader

import clew
from clew.books.wording import ENGLISH
from clew.rules import LOGIC_RULES

pytestmark = pytest.mark.filterwarnings("ignore:the book is made")


def make_book(**keys):
    puzzles = clew.save_book("book.pdf", {"seed": 1, "difficulty": "5.5-6.5", **keys})
    return puzzles, [" ".join(page.extract_text().split()) for page in PdfReader("book.pdf").pages]


def test_every_rule_is_told_and_fit_to_print():
    puzzles, pages = make_book(rule=[*LOGIC_RULES], count=8, paper="5x8in", ink="black")
    assert {puzzle.maze.rule for puzzle in puzzles} == {*LOGIC_RULES}
    for number, (maze, score, grade) in enumerate(puzzles, 1):
        found = clew.analyze(maze)
        assert (found.difficulty, found.grade) == (score, grade) and 5.5 <= score <= 6.5
        taught, shown = (page for page in pages if maze.rule.explanation in page)
        assert "How to play" in taught
        assert f"Maze {number} {ENGLISH[maze.rule.replace('-', '_')]} · Easy" in shown
    measuring.check_type_and_lines("book.pdf", is_black=True)
    measuring.check_layout("book.pdf", 42)


def test_a_chapter_of_one_rule_rises_and_opens_with_it():
    chapter = {"title": "Hops", "rule": "jumps", "count": 4, "difficulty": "6.6-8.4", "per_page": 4}
    puzzles, pages = make_book(chapter=[chapter], follow="odd")
    assert [puzzle.grade for puzzle in puzzles] == ["easy", "easy", "medium", "medium"]
    told = [page for page in pages if puzzles[0].maze.rule.explanation in page]
    assert ["Hops" in page for page in told] == [True, False]


def test_patterns_take_turns_among_the_puzzles_that_follow_one():
    puzzles, _ = make_book(rule="ice,follow", follow=["odd", [5, 10]], count=4, answers=False)
    patterns = sorted(puzzle.maze.rule.pattern or "" for puzzle in puzzles)
    assert patterns == ["", "", "5,10", "odd"]


def test_equal_puzzles_share_a_score_across_rules():
    keys = {"rule": ["ice", "jumps"], "count": 4, "same_difficulty": True, "answers": False}
    puzzles, _ = make_book(**keys, difficulty="easy")
    assert all(abs(puzzle.difficulty - 6.5) <= 0.26 for puzzle in puzzles)


def test_a_rule_s_words_can_be_replaced():
    words = {"follow": "Steine", "follow_rule": "Nur die {number}er-Reihe!", "easy": "Leicht"}
    _, pages = make_book(follow="multiples of 7", count=1, words=words)
    text = " ".join(pages)
    assert text.count("Nur die 7er-Reihe!") == 2 and "Steine · Leicht" in text
    assert "Step" not in text


def test_your_own_logic_puzzle_has_its_sentence():
    maze = clew.generate(rule="ice", difficulty="easy", seed=1)
    clew.save_book("book.pdf", [maze], title_page=False, instructions=False)
    assert "Slide" in PdfReader("book.pdf").pages[0].extract_text()


@pytest.mark.parametrize("keys", [{"weave": True}, {"width": 31}])
def test_one_way_adds_arrows_where_no_puzzle_can_be_designed(keys):
    keys = {"width": 7, "height": 30, "difficulty": None, "answers": False, **keys}
    [puzzle], _ = make_book(rule="one-way", count=1, **keys)
    assert puzzle.maze.arrows and puzzle.grade == clew.analyze(puzzle.maze).grade


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"rule": "minotaur", "shape": "hex"}, "needs a regular grid of squares,"),
        ({"rule": "minotaur", "difficulty": 15.5}, "`difficulty` can be at most"),
        ({"rule": "ice", "difficulty": 12, "per_page": 24}, "too small to solve with a pencil"),
        ({"rule": ["jumps", "ice"], "braid": 0.5}, "cannot be combined with `braid`"),
        ({"rule": "ice", "words": {"ice_rule": "{number}"}}, "only follow_rule has placeholders"),
    ],
)
def test_what_cannot_be_made_is_refused(keys, words):
    with pytest.raises(clew.OptionError) as refusal:
        make_book(**keys)
    assert words.replace("`", "") in str(refusal.value).replace("`", "")
