"""Show one algorithm at work, or two side by side, at any step, for the Learn page."""

from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew import shapes
from clew.animation import replay as replays
from clew.animation.replay import STATES, Replay
from clew.api.generating import generate
from clew.core import arrays
from clew.frontends.studio import fields, forms, markup
from clew.frontends.studio.fields import Values
from clew.generators import DEFAULT_ALGORITHM
from clew.render.scene.composing import compose
from clew.render.scene.layers import Fill
from clew.render.style import Style

USUAL_SIDE = 14
_STYLE = Style(4, 28, 8)
_last: dict[object, list[Replay]] = {}


def watch(values: Values, step: int) -> dict[str, Any]:
    """Draw the replays at a step. To reach an earlier step, they start again."""
    key = tuple(values.items())
    if key not in _last or any(each.step > step for each in _last[key]):
        shown = _record_replays(fields.parse_values(forms.LEARN, values))
        _last.clear()
        _last[key] = shown
    for replay in _last[key]:
        replay.advance(step - replay.step)
    return {"panes": [*map(_describe_pane, _last[key])], "implied": {"width": str(USUAL_SIDE)}}


def _record_replays(given: dict[str, Any]) -> list[Replay]:
    shape = shapes.SHAPES[given.get("shape", "square")]
    width, height = shapes.choose_size(shape, given.get("width", USUAL_SIDE) ** 2)
    options = {"width": width, "height": height, "shape": shape.name, "seed": given.get("seed", 1)}
    options |= {"braid": given.get("braid")}
    algorithm = given.get("algorithm", DEFAULT_ALGORITHM)
    if given.get("watch") == "solving":
        maze = generate(algorithm=algorithm, **options)
        solvers = filter(None, (given.get("solver", "shortest"), given.get("rival_solver")))
        return [replays.record_replays(maze, solver)[0] for solver in solvers]
    algorithms = filter(None, (algorithm, given.get("rival")))
    return [replays.record_replays(None, None, algorithm=name, **options)[0] for name in algorithms]


def _describe_pane(replay: Replay) -> dict[str, Any]:
    layout, geometry = replay.layout, shapes.make_geometry(replay.layout.grid)
    route = replay.route if replay.done else vec[i32]()
    scene = compose(layout, _STYLE, route, marked=True)
    if not replay.is_solving:
        scene = scene._replace(layers=[each for each in scene.layers if each.role == "wall"])
    cells = arrays.list_cells(layout)
    states = replay.classify_cells()[cells]
    fills = (
        markup.format_group(
            name,
            Fill("floor", geometry.make_outlines(cells[states == number])).transform(
                _STYLE.pitch, np.array(scene.origin)
            ),
        )
        for number, name in enumerate(STATES)
        if number and (states == number).any()
    )
    return {
        **markup.format_scene(scene, "".join(fills)),
        "title": replay.title,
        "held": replay.working_set,
        "step": replay.step,
        "steps": replay.steps,
        "result": replay.result if replay.done else "",
    }
