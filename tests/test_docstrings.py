"""Everything in the API reference has a docstring and an example, and every example runs."""

import dataclasses
import doctest
import enum
import inspect
import re
from functools import cached_property
from types import FunctionType

import pytest

import clew
from clew.api.maze_rule import MazeRule
from clew.frontends import gym

PUBLIC = {name: getattr(module, name) for module in (clew, gym) for name in module.__all__}
PUBLIC["MazeRule"] = MazeRule
CLASSES = {name: each for name, each in PUBLIC.items() if inspect.isclass(each)}


def find_members(*kinds):
    return {
        f"{owner}.{name}": getattr(each, name)
        for owner, each in CLASSES.items()
        for name, member in vars(each).items()
        if not name.startswith("_") and isinstance(member, kinds)
    }


WITH_EXAMPLES = PUBLIC | find_members(FunctionType, staticmethod, classmethod)
PROPERTIES = find_members(property, cached_property)


def parse_examples(name):
    """An example may use `clew` without importing it, and nothing else."""
    text = WITH_EXAMPLES[name].__doc__ or ""
    return doctest.DocTestParser().get_doctest(text, {"clew": clew}, name, None, None)


def get_example_code(name):
    return "".join(example.source for example in parse_examples(name).examples)


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_there_is_an_example_and_it_runs(name):
    failed, attempted = doctest.DocTestRunner().run(parse_examples(name))
    assert attempted and not failed


def test_the_packages_own_example_runs():
    failed, attempted = doctest.testmod(clew)
    assert attempted and not failed


def test_each_docstring_begins_with_a_summary():
    docstrings = {name: each.__doc__ or "" for name, each in (WITH_EXAMPLES | PROPERTIES).items()}
    assert [
        name for name, text in docstrings.items() if not re.match(r"[A-Z].*\.(\n\n|$)", text)
    ] == []


def test_each_example_of_a_function_calls_it():
    functions = [name for name in WITH_EXAMPLES if name not in CLASSES]
    assert [n for n in functions if f".{n.split('.')[-1]}(" not in get_example_code(n)] == []


def test_each_property_is_in_the_example_of_its_class():
    pairs = (name.split(".") for name in PROPERTIES)
    assert [
        (c, name) for c, name in pairs if not re.search(rf"\.{name}\b", get_example_code(c))
    ] == []


def list_fields(own):
    if dataclasses.is_dataclass(own):
        return [field.name for field in dataclasses.fields(own)]
    return own.__members__ if issubclass(own, enum.Enum) else getattr(own, "_fields", ())


def test_each_field_is_described():
    fields = [(own, name) for own in CLASSES.values() for name in list_fields(own)]
    assert [(own, name) for own, name in fields if f"{name}: " not in own.__doc__] == []
