"""The Solve page's form."""

from clew.api.options import ReadOptions
from clew.frontends.studio.fields import (
    make_field,
)

SOLVE = (
    make_field(ReadOptions, "start_pixel", "Set start")
    | make_field(ReadOptions, "finish_pixel", "Set finish")
    | make_field(ReadOptions, "start", "Set start")
    | make_field(ReadOptions, "finish", "Set finish")
    | make_field(ReadOptions, "input_wall", "Walls")
    | make_field(ReadOptions, "input_start", "Start symbol")
    | make_field(ReadOptions, "input_finish", "Finish symbol")
    | make_field(ReadOptions, "page", control="text")
    | make_field(ReadOptions, "maze", "Which maze", control="text")
)
