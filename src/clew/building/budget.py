"""A limit on the work spent in trying mazes, so that a request which cannot be met ends soon.

Work is counted from sizes and never timed, so a seed gives the same result on every machine. Its
unit is roughly a nanosecond of compiled code, and a `cost` is the work for one cell.
"""

USUAL_WORK = 3_000_000_000


class Budget:
    """The work that is left. Nested retry loops share one budget, and each may always try once."""

    def __init__(self, work: int = USUAL_WORK) -> None:
        self.left = work

    @property
    def is_spent(self) -> bool:
        return self.left <= 0
