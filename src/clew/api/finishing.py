"""What a carved maze still needs: its ends, and then all that depends on them."""

from collections.abc import Callable

from clew.api.grounds import Ground
from clew.api.options import RANDOM_ENDS
from clew.checks import counted
from clew.core.layout import Layout
from clew.core.rng import Rng, derive
from clew.errors import OptionError
from clew.generators.pipeline import Pipeline
from clew.options import Settings

MoveEnds = Callable[[Layout], Layout] | None

# Far from the numbers of any other series.
_FOR_THINNING, _FOR_LOCKS, _FOR_ENDS, _FOR_RETRIES = (1 << bits for bits in range(40, 44))
_MOST_TRIES, _TRIED_CELLS = 20_000, 4_000_000
_ANY_LENGTH = 2**31 - 1


class Finisher:
    def __init__(self, settings: Settings, ground: Ground) -> None:
        self._settings, self._ground = settings, ground
        least, most, cells = settings["min_steps"], settings["max_steps"], ground.extent.cells
        self._has_random_ends = settings["ends"] in RANDOM_ENDS
        self._steps = range(least or int(bool(most)), (most or _ANY_LENGTH) + 1)
        self.is_choosy = bool(
            self._steps.start or settings["keys"] or settings["rule"] or self._has_random_ends
        )
        has_own_ends = settings["start"] or settings["finish"]
        self.has_work = bool(
            self.is_choosy
            or has_own_ends
            or settings["ends"] != "corners"
            or settings["labyrinth"]
            or settings["sparse"]
        )
        if settings["ends"] != "corners" and has_own_ends:
            raise OptionError(
                "`ends` chooses both ends, so it does not go with `start` or `finish`"
            )
        if not self._steps:
            raise OptionError(f"`min_steps` is more than `max_steps`: {least} and {most}")
        if least and least >= cells and not settings["keys"] and not ground.places_ends:
            raise OptionError(f"no route through {counted(cells, 'cell')} has `min_steps={least}`")

    def carved(
        self, pipeline: Pipeline, seed: int, move_ends: MoveEnds = None
    ) -> tuple[int, Layout]:
        """A maze that will not do is carved again. The seed that carved it comes first."""
        tries = max(2, min(_MOST_TRIES, _TRIED_CELLS // self._ground.extent.cells))
        for attempt in range(tries):
            own_seed = derive(seed, _FOR_RETRIES + attempt) if attempt else seed
            if (layout := self.finished(pipeline.make(own_seed), move_ends)) is not None:
                return own_seed, layout.with_seed(seed)
        raise OptionError(self._why_none(tries))

    def finished(self, carved: Layout, move_ends: MoveEnds = None) -> Layout | None:
        settings, seed = self._settings, carved.seed or 0
        layout = self._with_ends(carved, seed)
        if layout is not None and move_ends is not None:
            layout = move_ends(layout)
        if layout is not None and settings["sparse"]:
            from clew.generators.thinning import thinned

            layout = thinned(layout, settings["sparse"], Rng(derive(seed, _FOR_THINNING)))
        if layout is not None and settings["keys"]:
            from clew.rules.key_placement import place_keys

            layout = place_keys(layout, settings["keys"], Rng(derive(seed, _FOR_LOCKS)))
        if layout is not None and settings["rule"]:
            from clew.rules import place_rule

            layout = place_rule(layout, settings["rule"], Rng(derive(seed, _FOR_LOCKS)))
        if layout is not None and self._steps.start:
            from clew import solvers

            return layout if len(solvers.search(layout)) - 1 in self._steps else None
        return layout

    def _with_ends(self, layout: Layout, seed: int) -> Layout | None:
        settings = self._settings
        if settings["labyrinth"]:
            from clew.api.winding import with_path_ends

            return with_path_ends(layout, settings["start"])
        if settings["ends"] == "corners":
            layout = self._ground.with_own_ends(layout)
            return layout.with_ends_at(settings["start"], settings["finish"] or ())
        if self._has_random_ends:
            from clew.generators.placing import with_random_ends

            least = 0 if settings["keys"] else self._steps.start  # keys will lengthen the route
            rng, at_dead_ends = Rng(derive(seed, _FOR_ENDS)), settings["ends"] == "dead-ends"
            return with_random_ends(layout, rng, at_dead_ends, least, self._steps[-1])
        from clew.analysis.diameter import with_farthest_ends

        return with_farthest_ends(layout, settings["ends"] == "longest-edge")

    def _why_none(self, tries: int) -> str:
        settings = self._settings
        wishes = [
            f"`{name}={settings[name]!r}`"
            for name in ("min_steps", "max_steps", "keys", *["ends"] * self._has_random_ends)
            if settings[name]
        ]
        if self._steps.start:
            cause = "no route had the length for"
        elif settings["keys"]:
            cause = "the route had too few side branches for"
        else:
            cause = "too few cells were fit for"
        return f"in {tries:,} mazes, {cause} {' with '.join(wishes)}: try another size or algorithm"
