"""A maze that was made for an age or a path width, and so knows its real size."""

from typing import TYPE_CHECKING, Any, Unpack

from clew import files, formats
from clew.api.maze import Formatter, Maze
from clew.building import Builder
from clew.formats.options import PdfOptions, PictureOptions
from clew.options import Values, get_options

if TYPE_CHECKING:
    from PIL.Image import Image

    from clew.building.pages import Scale


class SizedMaze(Maze):
    """It is drawn with paths of the width that it was made for. An edit gives a plain `Maze`."""

    __slots__ = ("_scale",)

    def __init__(self, maze: Maze, scale: "Scale") -> None:
        super().__init__(maze.layout)
        self._scale = scale

    def format(self, format: Any = "narrow", **options: Any) -> Any:
        return super().format(format, **self.complete_options(format, options))

    def save(
        self, path: files.PathLike, format: str | Formatter | None = None, **options: Any
    ) -> None:
        name = formats.choose(self.layout, path, options) if format is None else format
        super().save(path, format, **self.complete_options(name, options))

    def to_image(self, **options: Unpack[PictureOptions]) -> "Image":
        return super().to_image(**self.complete_options("png", options))

    def complete_options(self, format: str | Formatter, options: Any) -> Any:
        """Return a format's options, with those that give the maze its real size."""
        if callable(format):
            return options
        route = {"solution": options["solution"]} if "solution" in options else {}
        drawing = {name: value for name, value in options.items() if name not in route}
        return {**self._scale.complete_options(self.layout, format, drawing), **route}

    def __reduce__(self) -> tuple[Any, ...]:
        return SizedMaze, (Maze(self.layout), self._scale)


def add_sheet(making: Values, drawing: Values) -> dict[str, Any]:
    """Give `generate`'s keywords the options of the drawing to come, if the maze fills a page."""
    if making.get("age") is None and making.get("path_width") is None:
        return {**making}
    known = get_options(PdfOptions).keys() - {"solution"}
    sheet = {name: value for name, value in drawing.items() if name in known}
    return {**making, "sheet": {**(making.get("sheet") or {}), **sheet}}


def build_maze(builder: Builder, seed: int) -> Maze:
    maze, scale = Maze(builder.build(seed)), builder.plan.region.scale
    return maze if scale is None else SizedMaze(maze, scale)
