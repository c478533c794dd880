"""Each public function and class that users call has an example, and every example runs."""

import doctest
import inspect
from importlib import import_module

import pytest

import clew

THINGS = {name: getattr(clew, name) for name in clew.__all__}
# Values that clew hands out, and errors.
PASSIVE = (BaseException, tuple, int, clew.Batch, clew.Carver, clew.Rng, clew.Explorer)


@pytest.mark.parametrize("module", sorted({"clew", *(each.__module__ for each in THINGS.values())}))
def test_the_examples_run(module):
    assert doctest.testmod(import_module(module), extraglobs={"clew": clew}).failed == 0


def test_there_are_examples():
    active = {
        n: t for n, t in THINGS.items() if not (inspect.isclass(t) and issubclass(t, PASSIVE))
    }
    assert [name for name, thing in active.items() if ">>>" not in thing.__doc__] == []
