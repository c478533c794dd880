"""Sum up one replay, or a race between two, in a few sentences."""

from collections.abc import Sequence

from clew import solvers
from clew.animation.replay import Replay, SolverReplay
from clew.checks import format_count


def explain_steps(replay: Replay) -> str:
    """Say what a verdict will count."""
    if replay.is_solving:
        return "Each step visits one cell, for every solver. A route's length is counted in moves."
    return "Each step carries out the line that is lit. Some lines take more work than others."


def write_verdict(replays: Sequence[Replay]) -> str:
    ranked = sorted(replays, key=lambda replay: replay.steps)
    solved = [replay for replay in ranked if isinstance(replay, SolverReplay)]
    if solved:
        return f"{_compare_steps(ranked)} {_compare_routes(solved)}"
    return " ".join([_compare_steps(ranked), *(_describe_maze(each, ranked) for each in ranked)])


def _compare_steps(ranked: Sequence[Replay]) -> str:
    first, last = ranked[0], ranked[-1]
    steps = format_count(first.steps, "step")
    if first is last:
        return f"{first.lesson.title} took {steps}."
    if first.steps == last.steps:
        return f"It is a tie, at {steps} each."
    has_failed = isinstance(first, SolverReplay) and not first.route
    outcome = "stopped first, after" if has_failed else "won, in"
    return f"{first.lesson.title} {outcome} {steps} against {last.steps:,} for {last.lesson.title}."


def _compare_routes(replays: Sequence[SolverReplay]) -> str:
    least = len(solvers.search(replays[0].final))

    def judge(replay: SolverReplay) -> str:
        if replay.route is None:
            return "gave up, although there is a route"
        extra = len(replay.route) - least
        remark = f", {extra:,} more than the shortest" if extra else ", the shortest possible"
        return replay.describe_result() + remark * (least > 0)

    findings = [*map(judge, replays)]
    if len(set(findings)) == 1:
        return f"{'Both' if len(findings) > 1 else 'It'} {findings[0]}."
    return " ".join(
        f"{replay.lesson.title} {finding}."
        for replay, finding in zip(replays, findings, strict=True)
    )


def _describe_maze(replay: Replay, rivals: Sequence[Replay]) -> str:
    subject = replay.lesson.title if len(rivals) > 1 else "It"
    route = solvers.search(replay.final)
    way = f"a shortest route of {format_count(len(route) - 1, 'move')}" if route else "no route"
    return f"{subject} {replay.describe_result()} and {way}."
