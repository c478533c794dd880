"""The typed settings that several writers share. Each class matches its namesake in `options`."""

from librt.vecs import vec
from mypy_extensions import i32

from clew.options import Settings


class EntranceSettings(Settings):
    entrances: bool


class SolutionSettings(Settings):
    solution: "bool | vec[i32]"  # whether to draw a shortest route, or the cells of another


class RouteSettings(EntranceSettings, SolutionSettings):
    pass


class ListSettings(Settings):
    dead_ends: bool | None
