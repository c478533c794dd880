"""The Solve page's form. The ends are tapped, and their fields only lend labels to messages."""

from clew.api.options import ReadOptions
from clew.frontends.studio.fields import make_field
from clew.rules import UNMARKED_RULES

SOLVE = (
    make_field(ReadOptions, "start_pixel", "Set start")
    | make_field(ReadOptions, "finish_pixel", "Set finish")
    | make_field(ReadOptions, "start", "Set start")
    | make_field(ReadOptions, "finish", "Set finish")
    | make_field(
        ReadOptions,
        "input_wall",
        "Walls",
        help="For text, type the characters that are walls, such as # or 0. For a picture, "
        "type dark or light.",
    )
    | make_field(
        ReadOptions,
        "rule",
        among=("jumps", *UNMARKED_RULES),
        help="Choose Jumps for a table of numbers, which is solved from the top left to the 0. "
        "The other rules are for a maze with walls.",
    )
    | make_field(
        ReadOptions,
        "follow",
        "Step on",
        help="For a table of numbers or letters, type what each step must land on, such as "
        "multiples of 7.",
    )
    | make_field(ReadOptions, "input_start", "Start symbol")
    | make_field(ReadOptions, "input_finish", "Finish symbol")
    | make_field(
        ReadOptions,
        "maze",
        "Which maze",
        control="text",
    )
)
