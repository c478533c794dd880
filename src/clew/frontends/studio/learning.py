"""Show one algorithm at work, or two side by side, at any step, for the Learn page."""

from functools import lru_cache
from typing import Any

import numpy as np

from clew import checks, shapes
from clew.animation.board import State
from clew.animation.recording import record_carving, record_solving
from clew.animation.replay import Replay
from clew.animation.verdict import explain_steps, write_verdict
from clew.api.generating import generate
from clew.core import arrays
from clew.errors import OptionError
from clew.frontends.studio import fields, forms, markup
from clew.frontends.studio.fields import Values
from clew.generators import DEFAULT_ALGORITHM
from clew.render.scene.composing import compose
from clew.render.scene.layers import Fill, Scene
from clew.render.style import Style
from clew.shapes.geometry import Geometry
from clew.solvers import DEFAULT_SOLVER

USUAL_SIDE = 14
_MOST_NUMBERED_CELLS = 450  # in a larger maze, numbers would be too small to read
_STYLE = Style(4, 28, 8)


def watch(values: Values, step: int = 0) -> dict[str, Any]:
    replays = _record_replays(tuple(sorted(values.items())))
    for replay in replays:
        replay.seek(step)
    is_over = all(replay.done for replay in replays)
    return {
        "panes": [*map(_describe_pane, replays)],
        "verdict": write_verdict(replays) if is_over else explain_steps(replays[0]),
        "isOver": is_over,
        "implied": {"width": str(USUAL_SIDE)},
    }


@lru_cache(maxsize=1)
def _record_replays(values: tuple[tuple[str, str], ...]) -> list[Replay]:
    given = fields.parse_values(forms.LEARN, dict(values))
    shape = shapes.SHAPES[given.get("shape", "square")]
    width, height = shapes.choose_size(shape, given.get("width", USUAL_SIDE) ** 2)
    options: dict[str, Any] = {"width": width, "height": height, "shape": shape.name}
    options["braid"] = given.get("braid")
    seed = checks.resolve_seed(given.get("seed"))
    first = {"algorithm": given.get("algorithm", DEFAULT_ALGORITHM)}
    first |= {name: given[name] for name in given.keys() & {"growing_method"}}
    if given.get("watch") == "solving":
        maze = generate(seed=seed, **first, **options)
        solvers = filter(None, (given.get("solver", DEFAULT_SOLVER), given.get("rival_solver")))
        return [record_solving(maze, solver) for solver in solvers]
    replays = [record_carving(seed, **first, **options)]
    if "rival" in given:
        try:
            replays.append(record_carving(seed, algorithm=given["rival"], **options))
        except OptionError as error:
            raise OptionError(error.message.replace("`algorithm", "`rival")) from None
    return replays


def _describe_pane(replay: Replay) -> dict[str, Any]:
    has_numbers = replay.final.grid.count_cells() <= _MOST_NUMBERED_CELLS
    return {
        **_draw_board(replay, has_numbers),
        "title": replay.lesson.title,
        "account": replay.lesson.account,
        "code": replay.code,
        "line": replay.line,
        "caption": replay.caption,
        "legend": _list_legend(replay),
        "numbers": replay.lesson.numbers if has_numbers else "",
        "step": replay.step,
        "steps": replay.steps,
    }


def _list_legend(replay: Replay) -> list[tuple[str, str]]:
    """List each colour's class in the drawing, and its meaning."""
    roles = ("start", "finish", "route", "wall") if replay.is_solving else ("wall",)
    states = [(state.name.lower(), meaning) for state, meaning in replay.list_legend()]
    return [*states, *zip(roles, roles, strict=True)]


def _draw_board(replay: Replay, has_numbers: bool) -> dict[str, Any]:
    layout, geometry = replay.layout, shapes.make_geometry(replay.layout.grid)
    scene = compose(layout, _STYLE, replay.shown_route, marked=True)
    if not replay.is_solving:
        scene = scene._replace(layers=[each for each in scene.layers if each.role == "wall"])
    cells = arrays.list_cells(layout)
    states = replay.classify_cells()[cells]
    fills = (
        markup.format_group(
            state.name.lower(),
            Fill("floor", geometry.make_outlines(cells[states == state])).transform(
                _STYLE.pitch, np.array(scene.origin)
            ),
        )
        for state in State
        if state != State.PLAIN and (states == state).any()
    )
    drawing: dict[str, Any] = markup.format_scene(scene, "".join(fills))
    covered = {layout.start, *layout.finishes, *replay.shown_route} if replay.is_solving else set()
    numbers = {cell: each for cell, each in replay.board.numbers.items() if cell not in covered}
    if has_numbers and numbers:
        drawing["svg"] += _format_numbers(numbers, geometry, scene)
    return drawing


def _format_numbers(numbers: dict[int, int], geometry: Geometry, scene: Scene) -> str:
    centres = geometry.get_centres(np.array([*numbers])) * _STYLE.pitch + scene.origin
    texts = (
        f'<text x="{x:.1f}" y="{y:.1f}" dy=".35em">{number}</text>'
        for (x, y), number in zip(centres.tolist(), numbers.values(), strict=True)
    )
    size = 0.46 * _STYLE.pitch * geometry.clearance
    return f'<g class="numbers" font-size="{size:.1f}">{"".join(texts)}</g>'
