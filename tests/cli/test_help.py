"""The two screens of help: `-h` and `--help`."""

import re
import shlex

import click
import pytest
from calling import call
from helpers import run

from clew.cli.main import COMMANDS, command

SUBCOMMANDS = [f"generate {name}" for name in ("ascii", "game-map", "image")]
EVERY_COMMAND = ["", *COMMANDS, *SUBCOMMANDS]


def find_command(words):
    found = command
    for word in words:
        found = found.get_command(click.Context(found), word)
    return found


def get_section(screen, heading):
    return screen.partition(f"\n{heading}:\n")[2].partition("\n\n")[0].splitlines()


@pytest.mark.parametrize("name", EVERY_COMMAND)
def test_the_short_help_fits_a_screen_above_the_prompt(name):
    result = call(*name.split(), "-h")
    lines = result.stdout.splitlines()
    assert (result.returncode, result.stderr) == (0, "")
    assert len(lines) < 24 and max(map(len, lines)) < 80
    assert lines[0].startswith(f"Usage: clew {name}")
    assert lines[2].endswith(".") and lines[3] == ""
    assert len(get_section(result.stdout, "Examples")) in (2, 3)
    assert " ".join(["clew", *name.split(), "--help"]) in lines[-1]


@pytest.mark.parametrize("name", [name for name in EVERY_COMMAND if name not in ("", "help")])
def test_each_common_option_has_one_line(name):
    found = find_command(name.split())
    flags = {flag.name: flag for flag in found.params if isinstance(flag, click.Option)}
    rows = get_section(call(*name.split(), "-h").stdout, "Common options")
    assert len(rows) == len(found.common) > 0
    for row, option in zip(rows, found.common, strict=True):
        assert flags[option].opts[0] in row and row.endswith(".")
    assert {flag.name for flag in flags.values() if flag.required} <= set(found.common)


@pytest.mark.parametrize("name", EVERY_COMMAND)
def test_the_full_help_lists_every_flag(name):
    screen = call(*name.split(), "--help").stdout
    terms = " ".join(re.findall(r"(?m)^  (-.*?)(?:  |$)", screen))
    flags = [flag for flag in find_command(name.split()).params if isinstance(flag, click.Option)]
    spellings = {each for flag in flags for each in (*flag.opts, *flag.secondary_opts)}
    assert set(re.findall(r"(?<!\S)-[\w-]+", terms)) == spellings
    assert "[default: ]" not in " ".join(screen.split())
    assert not re.search(r"(?m)\w-$", screen), "a line breaks inside a flag or a value"


@pytest.mark.parametrize("name", EVERY_COMMAND)
def test_the_examples_use_real_flags(name):
    examples = re.findall(r"(?m)^    clew (.*)", call(*name.split(), "--help").stdout)
    assert examples
    for words in map(shlex.split, examples):
        commands = [find_command(words[:1])]
        commands += [find_command([words[0], w]) for w in words if f"{words[0]} {w}" in SUBCOMMANDS]
        known = {each for found in commands for flag in found.params for each in flag.opts}
        assert {word.partition("=")[0] for word in words if re.match(r"-+\w", word)} <= known


def test_clew_alone_shows_the_short_help():
    screen = call().stdout
    assert screen == call("-h").stdout
    assert [row.split()[0] for row in get_section(screen, "Commands")] == list(COMMANDS)


def test_help_comes_before_any_check_of_the_other_flags():
    assert call("batch", "--shape", "nonsense", "-h").stdout == call("batch", "-h").stdout


def test_generate_does_not_import_what_only_help_and_completion_need(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = set(re.findall(r"(?m)\| +(\S+)$", run("generate").stderr))
    assert "clew.cli.flags" in imported
    assert not imported & {"clew.cli.help_screens", "click.shell_completion", "shlex", "locale"}


@pytest.mark.parametrize("words", ["clew solve ma", "clew generate -O ma"])
def test_the_shell_completes_file_names(words, monkeypatch):
    monkeypatch.setenv("COMP_WORDS", words)
    monkeypatch.setenv("COMP_CWORD", str(words.count(" ")))
    monkeypatch.setenv("_CLEW_COMPLETE", "bash_complete")
    assert run().stdout == "file,ma\n"
