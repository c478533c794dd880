"""Draw a maze of any shape being carved or solved, as an animated GIF."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Unpack

import numpy as np
from PIL import Image, ImageDraw

from clew import files, progress
from clew.animation.board import State
from clew.animation.recording import record_replays
from clew.animation.replay import Replay
from clew.api.maze import Maze
from clew.api.options import Solver
from clew.building.options import Algorithm, MazeOptions
from clew.core import arrays
from clew.core.emblems import EMBLEMS
from clew.render import colors
from clew.render.raster import painting
from clew.render.scene import composing
from clew.render.style import Style, check_pixels
from clew.render.theme import make_two_tone
from clew.shapes import make_geometry

_WALL = (30, 34, 52)
_FILLS = {
    State.PLAIN: (255, 255, 255),
    State.UNCARVED: (176, 184, 204),
    State.EXPLORED: (214, 232, 250),
    State.HELD: (255, 214, 130),
    State.ASIDE: (160, 226, 200),
    State.HEAD: (236, 72, 153),
}
_LONGER_SIDE = 520
_MOST_FRAMES = 160  # for each algorithm
_MOST_PIXELS = 400_000_000  # in all frames of one
_FRAME_MS, _PAUSE_MS = 50, 2000


@files.protect_inputs()
def save_animation(
    path: files.PathLike,
    width: int | None = None,
    height: int | None = None,
    algorithm: Algorithm | None = None,
    *,
    seed: int | None = None,
    solver: Solver | None = None,
    maze: Maze | None = None,
    **options: Unpack[MazeOptions],
) -> Maze:
    """Write an animated GIF of a maze being generated, solved, or both. Return the `Maze`.

    Args:
        path: The GIF file to write.
        width: As in `clew.generate`.
        height: As in `clew.generate`.
        algorithm: As in `clew.generate`.
        seed: As in `clew.generate`.
        solver: A solver, as in `clew.solve`, to show after the maze is generated.
        maze: An existing maze. The animation then shows only the solver.
        **options: The same options as `clew.generate` takes.

    >>> clew.save_animation("prim.gif", 4, 3, "prim", seed=1, solver="a-star")
    <Maze square 4 x 3, seed 1>
    """
    files.check_destination(path)
    shown = record_replays(maze, solver, width, height, algorithm, seed, **options)
    save(path, shown)
    return Maze(shown[-1].final)


def save(path: files.PathLike, sequence: Sequence[Replay], frames: int = _MOST_FRAMES) -> None:
    painter = _Painter(sequence[0])
    frames = max(2, min(frames, _MOST_PIXELS // painter.cell_map.size))
    images: list[Image.Image] = []
    durations: list[int] = []
    for replay in sequence:
        images += painter.draw_frames(replay, frames)
        durations += [_FRAME_MS] * (len(images) - len(durations) - 1) + [_PAUSE_MS]
    size = max(each.width for each in images), max(each.height for each in images)
    images = [each if each.size == size else painter.enlarge(each, size) for each in images]
    with files.write_atomically(path) as file:
        images[0].save(
            file,
            "GIF",
            save_all=True,
            append_images=images[1:],
            duration=durations,
            loop=0,
            optimize=False,
        )


class _Painter:
    def __init__(self, replay: Replay) -> None:
        geometry = make_geometry(replay.final.grid)
        pitch = max(4, min(32, int(_LONGER_SIDE / max(geometry.width, geometry.height))))
        wall = max(1, pitch // 8)
        self.style = Style(wall, pitch - wall, max(pitch // 2, 6), make_two_tone(_WALL))
        width, height = map(ceil, composing.measure_drawing(geometry, self.style))
        check_pixels(width, height, 65_535)
        # Which cell each pixel shows, so that a frame's fills are one look-up.
        image = Image.new("I", (width, height))
        canvas = ImageDraw.Draw(image)
        cells = arrays.list_cells(replay.final)
        outlines = geometry.make_outlines(cells) * pitch + self.style.margin + wall / 2
        for cell, outline in zip(cells.tolist(), outlines.reshape(len(cells), -1), strict=True):
            canvas.polygon(outline.tolist(), cell)
        self.cell_map = np.asarray(image)
        inks = [_WALL, colors.ROUTE, colors.START, colors.FINISH, colors.STAIRS]
        blends = [
            colors.mix(a, b, share / 5) for a in _FILLS.values() for b in inks for share in range(6)
        ]
        if replay.final.rule is not None:
            white = _FILLS[State.PLAIN]
            blends += [colors.mix(white, e.color, n / 5) for e in EMBLEMS for n in range(1, 6)]
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(b"".join(map(bytes, blends)))

    def draw_frames(self, replay: Replay, most: int) -> Iterator[Image.Image]:
        yield self._draw_frame(replay)
        stride = ceil(replay.steps / most)
        while not replay.done:
            replay.advance(stride)
            progress.report("drawing frames", replay.step, replay.steps)
            yield self._draw_frame(replay)

    def enlarge(self, frame: Image.Image, size: tuple[int, int]) -> Image.Image:
        """Add white, where another frame has a list of moves."""
        larger = Image.new("RGB", size, _FILLS[State.PLAIN])
        larger.paste(frame)
        return larger.quantize(palette=self._palette, dither=Image.Dither.NONE)

    def _draw_frame(self, replay: Replay) -> Image.Image:
        fills = Image.fromarray(replay.classify_cells()[self.cell_map])
        fills.putpalette(b"".join(bytes(_FILLS[state]) for state in State))
        ink = composing.compose(
            replay.layout, self.style, replay.shown_route, marked=replay.is_solving
        )
        # A tint of ice would hide the cells' states.
        ink = ink._replace(layers=[layer for layer in ink.layers if layer.role != "ice"])
        ground = Image.new("RGB", (ceil(ink.width), ceil(ink.height)), _FILLS[State.PLAIN])
        left, top = (round(at - self.style.margin - self.style.wall / 2) for at in ink.origin)
        ground.paste(fills, (left, top))
        image = Image.fromarray(painting.rasterise(ink, np.asarray(ground)))
        return image.quantize(palette=self._palette, dither=Image.Dither.NONE)
