"""Load a user's own function from a file, name it, and notice when it has changed."""

import inspect
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from types import ModuleType
from typing import Any

from clew import checks, files
from clew.errors import ClewError, OptionError


def get_name(function: object) -> str:
    """Leave out the address that some callables print, since it differs in each run."""
    return re.sub(r" at 0x\w+", "", getattr(function, "__qualname__", str(function)))


def hash_source(function: object) -> str:
    """Hash a function's source and the plain values that it was made with."""
    if isinstance(function, FileFunction):
        facts: list[object] = [function.source]
    elif isinstance(function, partial):
        facts = [hash_source(function.func), *function.args, *function.keywords.values()]
    else:
        facts = []
        with suppress(OSError, TypeError):  # one typed at a prompt has no source
            function = function if inspect.isroutine(function) else type(function)
            facts += [*(getattr(function, "__defaults__", None) or ())]
            facts += [cell.cell_contents for cell in getattr(function, "__closure__", None) or ()]
            facts.append(inspect.getsource(function))
    plain = [fact for fact in facts if isinstance(fact, int | float | str | bytes)]
    return sha256(repr(plain).encode()).hexdigest()[:16]


class FileFunction:
    """A function named as `file.py:function`. It pickles with the file's text as it was read.

    So every worker runs the same code, even if the file is edited in the middle of a batch.
    """

    def __init__(self, name: str, source: bytes | None = None) -> None:
        self.name = name
        self._path, _, function = name.rpartition(":")
        self.source = files.read(self._path) if source is None else source
        found = self._call_guarded(self._run_file).get(function)
        if not callable(found):
            raise OptionError(f"{self._path} has no function {checks.format_value(function)}")
        self._function = found

    def __call__(self, *arguments: object) -> Any:
        def call() -> Any:
            result = self._function(*arguments)
            return list(result) if inspect.isgenerator(result) else result

        return self._call_guarded(call)

    def __reduce__(self) -> tuple[Any, ...]:
        return FileFunction, (self.name, self.source)

    def __repr__(self) -> str:
        return self.name

    def _run_file(self) -> dict[str, Any]:
        module = ModuleType("clew_user")
        module.__file__ = self._path
        sys.modules[module.__name__] = module  # where dataclasses look for it
        exec(compile(self.source, self._path, "exec"), vars(module))
        return vars(module)

    def _call_guarded(self, function: Callable[[], Any]) -> Any:
        try:
            return function()
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [f", line {frame.lineno}" for frame in frames if frame.filename == self._path]
            kind = "" if isinstance(error, ClewError) else f"{type(error).__name__}: "
            raise OptionError(f"{self._path}{''.join(lines[-1:])}: {kind}{error}") from error
