"""Generate random numbers that are the same on every platform, compiled or not."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8, u32, u64

from clew import progress
from clew.core.bits import PASSAGES, count_directions, get_lowest, list_directions

# Compiled integers wrap and interpreted ones do not, so every product is masked.
_ALL: Final[u64] = 0xFFFFFFFFFFFFFFFF
_LOW: Final = 0xFFFFFFFF

# Row `directions` lists the members of that set in turn. Every set's size divides 60.
_PICKS: Final = vec[u8](b"".join([(bytes(list_directions(d) or [0]) * 64)[:64] for d in range(64)]))


def mix_bits(value: u64) -> u64:
    """Apply SplitMix64, a one-to-one map under which neighbouring values become unrelated."""
    value = (value + 0x9E3779B97F4A7C15) & _ALL
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _ALL
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _ALL
    return value ^ (value >> 31)


def derive_seed(seed: int, index: int) -> int:
    """Return the seed of item `index` in the series that `seed` names."""
    return mix_bits((mix_bits(seed) + u64(index)) & _ALL)


def _pick_among_many(directions: i64, bits: i64) -> i64:
    for _skipped in range(bits * count_directions(directions) >> 32):
        directions &= directions - 1
    return get_lowest(directions)


@final
class Rng:
    """This is PCG (XSH-RS), which takes one multiplication for 32 random bits."""

    def __init__(self, seed: u64) -> None:
        self._state: u64 = mix_bits(seed)

    def draw_bits(self) -> i64:  # inline
        """Return 32 random bits."""
        state = self._state
        self._state = (state * 6364136223846793005 + 1442695040888963407) & _ALL
        return i64(((state ^ (state >> 22)) >> (22 + (state >> 61))) & _LOW)

    def below(self, limit: i64) -> i64:  # inline
        """Return a uniform number from 0 to `limit` - 1, where `limit` is from 1 to 2**31."""
        product = self.draw_bits() * limit
        while product & _LOW < limit and product & _LOW < (_LOW + 1) % limit:
            product = self.draw_bits() * limit
        return product >> 32

    def chance(self, probability: float) -> bool:  # inline
        return float(self.draw_bits()) < probability * 4294967296.0

    def pick(self, directions: i64) -> i64:  # inline
        """Pick one direction from a set that is not empty."""
        bits = self.draw_bits()
        if directions <= PASSAGES:
            return i64(_PICKS[directions << 6 | (bits * 60) >> 32])
        return _pick_among_many(directions, bits)

    def shuffle(self, items: vec[u32]) -> None:
        for index in range(i64(1), len(items)):
            other = self.below(index + 1)
            items[index], items[other] = items[other], items[index]
            if index & 0xFFFFF == 0:
                progress.report("shuffling", index, len(items))
