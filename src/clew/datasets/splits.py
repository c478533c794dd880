"""Assign mazes to splits, such as train and test, by their walls, so that none is in two."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from clew import checks
from clew.core.arrays import Array
from clew.errors import OptionError


class Splits(NamedTuple):
    names: tuple[str, ...]
    shares: tuple[float, ...]

    @staticmethod
    def parse(value: Mapping[str, float] | str) -> "Splits":
        try:
            if isinstance(value, str):
                pairs = [part.split("=") for part in value.split(",")]
            else:
                pairs = [[name, str(share)] for name, share in value.items()]
            names = tuple(name.strip() for name, _ in pairs)
            shares = tuple(float(share) for _, share in pairs)
        except (ValueError, AttributeError):
            example = "train=0.9,test=0.1"
            raise OptionError(
                f"`split` must look like {example}, not {checks.format_value(value)}"
            ) from None
        is_distinct = len({name.lower() for name in names}) == len(names)
        if not is_distinct or not all(re.fullmatch(r"\w[\w-]{0,40}", name) for name in names):
            raise OptionError("each split needs a unique name, made of letters and digits")
        total = sum(checks.check_number("a split's share", share, 0, 1) for share in shares)
        if abs(total - 1) > 1e-6:
            raise OptionError(f"the shares of the splits add up to {total:g}, not 1")
        return Splits(names, shares)

    def assign(self, fingerprints: Array | float) -> Array:
        """Return the name of the split for each maze's fingerprint."""
        bounds = np.cumsum(self.shares[:-1])
        return np.asarray(np.array(self.names)[np.searchsorted(bounds, fingerprints, "right")])
