"""Data sets, scoring and the Gymnasium environments. Each row is a job and its figure."""

import shutil
from collections import deque
from functools import partial

import numpy as np

from bench.timing import CLEW, median_ms, process_ms


def _batch_ms(folder, arguments):
    empty = partial(shutil.rmtree, folder / "data", ignore_errors=True)
    return process_ms(CLEW, "batch", "-O", folder / "data", *arguments, runs=3, prepare=empty)


def research(folder):
    import gymnasium

    import clew.frontends.gym

    ms = median_ms(lambda seed: clew.generate_batch(100_000, 10, 10, seed=seed, solutions=True))
    yield "100,000 solved 10 x 10 mazes, one core", f"{ms:.0f} ms"

    def batch_ms(workers):
        arguments = ["--count", 2_000_000, "--solutions", "--workers", workers]
        return _batch_ms(folder, arguments)

    yield (
        "`clew batch`, 2,000,000 solved 10 x 10 mazes: speed-up from a second core",
        f"{batch_ms(1) / batch_ms(2):.2f}x",
    )
    env = gymnasium.make("clew/Maze-v0", view="partial")
    actions = np.random.default_rng().integers(4, size=100_000).tolist()

    def steps(_):
        env.reset()
        for action in actions:
            _, _, has_won, is_cut_off, _ = env.step(action)
            if has_won or is_cut_off:
                env.reset()

    yield "environment steps per second, partial view", f"{1e8 / median_ms(steps):,.0f}"

    for view in ("full", "partial"):
        many = gymnasium.make_vec("clew/Maze-v0", 4096, width=5, height=5, view=view, max_steps=100)
        many.reset()
        moves = np.random.default_rng().integers(4, size=(1010, 4096))
        ms = median_ms(lambda _, many=many, moves=moves: deque(map(many.step, moves), 0))
        yield (
            f"vector steps per second, 4,096 of 5 x 5, {view} view, new mazes included",
            f"{moves.size / ms / 1000:.0f} million",
        )

    pool = list(clew.generate_batch(1000, 5, 5))
    for job, options in (
        ("a pool of 1,000, no limit on steps", {"mazes": pool, "max_steps": 2**62}),
        ("new mazes, at most 100 steps each", {"width": 5, "height": 5, "max_steps": 100}),
    ):
        many = gymnasium.make_vec("clew/Maze-v0", 4096, view="position", **options)
        many.reset()
        blocks = np.random.default_rng().integers(4, size=(20, 101, 4096), dtype=np.uint8)
        ms = median_ms(lambda _, many=many, blocks=blocks: deque(map(many.step_block, blocks), 1))
        yield (
            f"the same with positions and `step_block`, {job}",
            f"{blocks.size / ms / 1000:.0f} million",
        )

    arguments = ["--count", 100_000, "--format", "jsonl", "--workers", 1]
    ms = _batch_ms(folder, arguments)
    yield ("`clew batch`, 100,000 solved 10 x 10 mazes as tokens, one core", f"{ms:,.0f} ms")

    for count in (100, 10_000):
        _batch_ms(folder, ["--count", count, "--format", "jsonl"])
        ms = process_ms(CLEW, "check", *(folder / "data").glob("*.jsonl"), "--field=answer", runs=3)
        yield f"`clew check`, {count:,} answers", f"{ms:,.0f} ms"
    for what, arguments in (
        ("1,000 mazes as PNG", ["--count=1000", "--format=jsonl", "--maze-format=png"]),
        ("100 mazes of `--preset maze-hard`", ["--count=100", "--preset=maze-hard"]),
        (
            "100 easy ice puzzles",
            ["--count=100", "--format=jsonl", "--rule=ice", "--difficulty=easy"],
        ),
    ):
        yield f"`clew batch`, {what}", f"{_batch_ms(folder, arguments):,.0f} ms"
