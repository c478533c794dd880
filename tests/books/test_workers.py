"""A book is the same wherever its scenes are composed."""

import os
import signal
import subprocess
import sys
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import Mock

import pytest
from calling import call

import clew
from clew.books import scenes
from clew.books.book import write_book
from clew.datasets import process_pools

pytestmark = pytest.mark.filterwarnings("ignore:the book is made")
HEARTS = {"mask": "icon:heart", "difficulty": "easy", "seed": 1}
FLAGS = ["book", "--mask=icon:heart", "--difficulty=easy", "--seed=1", "-O", "book.pdf"]


def make_book(options, executor=None):
    write_book("book.pdf", None, 2, None, options, executor)
    return Path("book.pdf").read_bytes()


@pytest.mark.parametrize(
    "options",
    [HEARTS, HEARTS | {"ink": "black", "keys": 1}, {"subject": "ocean", "age": 6, "seed": 1}],
    ids=["plain", "keys", "illustrated"],
)
def test_a_spawned_worker_makes_the_same_book(options):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        futures = []

        def submit(*task):
            futures.append(pool.submit(*task))
            return futures[-1]

        assert make_book(options, Mock(submit=submit)) == make_book(options)
    assert futures and all(len(each.result()) == 2 for each in futures)


def test_a_book_is_finished_without_a_worker_that_was_killed():
    failed = Future()
    failed.set_exception(BrokenExecutor())
    pool = Mock(submit=Mock(side_effect=[failed, BrokenExecutor()]))
    assert make_book(HEARTS, pool) == make_book(HEARTS)
    assert pool.submit.call_count == 2


def test_only_so_many_scenes_wait_in_memory(monkeypatch):
    monkeypatch.setattr(scenes, "_MOST_CELLS", 1)
    pool = Mock(submit=Mock(side_effect=OSError))
    make_book(HEARTS, pool)
    assert pool.submit.call_count == 1


def test_the_command_works_where_there_are_no_processes(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(process_pools, "ProcessPoolExecutor", Mock(side_effect=NotImplementedError))
    assert call(*FLAGS, "--count=2").returncode == 0
    assert Path("book.pdf").read_bytes() == make_book(HEARTS)


def test_the_library_starts_no_process(monkeypatch):
    monkeypatch.setattr(ProcessPoolExecutor, "__init__", Mock(side_effect=AssertionError))
    assert len(clew.save_book("book.pdf", 2, **HEARTS)) == 2


INTERRUPT = """
import os, sys
from clew.books.scenes import Composer
from clew.cli.main import main

def start_and_interrupt(self, *task, start=Composer.start_scenes):
    start(self, *task)
    if len(self._started) == 5:
        os.killpg(0, {number})

os.cpu_count, Composer.start_scenes = lambda: 3, start_and_interrupt
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_book_leaves_the_old_file_and_no_message(number):
    Path("book.pdf").write_text("old")
    program = [sys.executable, "-c", INTERRUPT.format(number=int(number))]
    done = subprocess.run(
        [*program, *FLAGS, "--count=20"], capture_output=True, start_new_session=True, timeout=300
    )
    assert (done.returncode, done.stderr) == (128 + number, b"")
    assert Path("book.pdf").read_text() == "old"
    assert not [*Path().glob(".clew-*")]
