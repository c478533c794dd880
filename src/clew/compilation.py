"""Tell whether the inner loops are compiled, and warn when a job is slow because they are not."""

import warnings
from functools import cache
from importlib.util import find_spec
from time import process_time

_SLOW_SECONDS = 1.0

_stages: dict[str, tuple[float, int]] = {}  # when each began, and the work that it last reported
_has_warned = False


@cache
def is_compiled() -> bool:
    return find_spec("clew.hot__mypyc") is not None


def warn_if_slow(stage: str, done: int) -> None:
    """Warn once, when one stage of one job has taken a second of interpreted work."""
    global _has_warned
    if _has_warned or is_compiled():
        return
    now = process_time()
    began, done_before = _stages.get(stage, (now, done))
    began = began if done > done_before else now
    _stages[stage] = began, done
    if now - began > _SLOW_SECONDS:
        _has_warned = True
        warnings.warn(
            "clew was installed without its compiled modules, so large jobs can take hundreds of "
            "times as long; install a C compiler, and then reinstall clew",
            stacklevel=2,
        )
