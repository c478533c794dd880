"""The command, run in this process, for tests of many cases that need no process of their own."""

import os
import subprocess
import sys
import warnings
from contextlib import ExitStack
from tempfile import TemporaryFile
from unittest.mock import patch

from clew import signals
from clew.cli.main import main

STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}


def call(*arguments, input=None, encoding="utf-8"):
    """Like `helpers.run`. clew uses the descriptors too, so files stand in for those."""
    with ExitStack() as stack:
        files = [stack.enter_context(TemporaryFile(buffering=0)) for _ in STREAMS]
        files[0].write(input.encode() if isinstance(input, str) else input or b"")
        files[0].seek(0)
        code = _run_main(["clew", *map(str, arguments)], files)
        outputs = [_read_back(file, encoding) for file in files[1:]]
    return subprocess.CompletedProcess(arguments, code, *outputs)


def _run_main(argv, files):
    with ExitStack() as stack, warnings.catch_warnings(action="default"):
        for number, (name, mode) in enumerate(STREAMS.items()):
            stack.callback(os.close, before := os.dup(number))
            stack.callback(os.dup2, before, number)
            os.dup2(files[number].fileno(), number)
            stream = stack.enter_context(open(number, mode, encoding="utf-8", closefd=False))
            stack.enter_context(patch.object(sys, name, stream))
        stack.enter_context(patch.object(sys, "argv", argv))
        stack.enter_context(patch.object(signals, "install_handler"))
        try:
            main()
        except SystemExit as end:
            return end.code


def _read_back(file, encoding):
    file.seek(0)
    return file.read().decode(encoding).replace(os.linesep, "\n") if encoding else file.read()
