"""Format numbers quickly for vector files and meshes, which hold millions of them.

Up to seven letters are packed in a 64-bit word. They are its bytes, from the lowest, and the top
byte is their count.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u64

_COUNT: Final = 56
_LETTERS: Final[u64] = (1 << 56) - 1
_ALL: Final[u64] = 0xFFFFFFFFFFFFFFFF
_GROUP: Final = 10_000  # the numbers of four digits, whose words are in tables
_LONGEST_NUMBER: Final = 22
_MINUS: Final[u64] = 0x2D | 1 << 56


def pack_word(text: bytes) -> u64:
    word = u64(len(text)) << _COUNT
    for at in range(i64(len(text))):
        word |= u64(text[at]) << u64(8 * at)
    return word


def _pack_four_digits(number: i64) -> u64:
    digits = number // 1000 | number // 100 % 10 << 8 | number // 10 % 10 << 16 | number % 10 << 24
    return u64(digits | 0x30303030 | 4 << _COUNT)


def _pack_whole(number: i64) -> u64:
    count = u64(1 + i64(number > 9) + i64(number > 99) + i64(number > 999))
    return (_pack_four_digits(number) & _LETTERS) >> 8 * (4 - count) | count << _COUNT


def _pack_fraction(number: i64) -> u64:
    count = u64(i64(number > 0) + i64(number % 1000 > 0) + i64(number % 100 > 0))
    count += u64(i64(number % 10 > 0))
    return _pack_four_digits(number) & (u64(1) << 8 * count) - 1 | count << _COUNT


_PADDED: Final = vec[u64]([_pack_four_digits(number) for number in range(i64(_GROUP))])
_WHOLE: Final = vec[u64]([_pack_whole(number) for number in range(i64(_GROUP))])
_FRACTION: Final = vec[u64]([_pack_fraction(number) for number in range(i64(_GROUP))])


def fill_template(template: str, values: vec[i64], decimals: i64, letters: bytes) -> memoryview:
    """Repeat `template`, with the next value, divided by 10 ** `decimals`, for each `{}`.

    With `letters`, the next of them goes after each repetition. There are at most 8 decimals.
    """
    literals, ends = _split_template(template)
    slots = len(ends) - 1
    rows = len(values) // slots
    out = vec[u64](
        [0] * ((rows * (7 * len(literals) + 1) + _LONGEST_NUMBER * len(values)) // 8 + 2)
    )
    unit: i64 = 10**decimals
    to_eight_places: i64 = 10 ** (8 - decimals)
    at: i64 = 0
    for row in range(rows):
        literal: i64 = 0
        for slot in range(slots + 1):
            while literal < ends[slot]:
                at = put_word(out, at, literals[literal])
                literal += 1
            if slot == slots:
                break
            value = values[row * slots + slot]
            if value < 0:
                at, value = put_word(out, at, _MINUS), -value
            if decimals:
                whole = i64(u64(value) // u64(unit))
                at = put_whole(out, at, whole)
                at = _put_fraction(out, at, (value - whole * unit) * to_eight_places)
            else:
                at = put_whole(out, at, value)
        if row < len(letters):
            at = put_word(out, at, u64(letters[row]) | 1 << _COUNT)
    return memoryview(out).cast("B")[:at]


def get_text(out: vec[u64], length: i64) -> str:
    """Return the first letters that `put_word` has stored."""
    return str(out, "ascii")[:length]


def _split_template(template: str) -> tuple[vec[u64], vec[i64]]:
    """Return the words round the slots, and how many come before each slot and before the end."""
    words, ends = vec[u64](), vec[i64]()
    for piece in template.encode().split(b"{}"):
        for first in range(0, len(piece), 7):
            words = append(words, pack_word(piece[first : first + 7]))
        ends = append(ends, len(words))
    return words, ends


def put_word(out: vec[u64], at: i64, word: u64) -> i64:  # inline
    """Write at byte `at`, from which on `out` must be zero. Return where the next word goes."""
    shift, letters = u64(8 * (at & 7)), word & _LETTERS
    out[at >> 3] |= letters << shift & _ALL
    out[(at >> 3) + 1] = letters >> 1 >> 63 - shift
    return at + i64(word >> _COUNT)


def put_whole(out: vec[u64], at: i64, number: i64) -> i64:  # inline
    if number < _GROUP:
        return put_word(out, at, _WHOLE[number])
    upper = i64(u64(number) // _GROUP)
    lower = _PADDED[number - upper * _GROUP]
    if upper >= 1000:
        return put_word(out, _put_long(out, at, upper), lower)
    word = _WHOLE[upper]
    return put_word(out, at, word + (4 << _COUNT) | (lower & _LETTERS) << 8 * (word >> _COUNT))


def _put_long(out: vec[u64], at: i64, number: i64) -> i64:
    if number < _GROUP:
        return put_word(out, at, _WHOLE[number])
    return put_word(out, _put_long(out, at, number // _GROUP), _PADDED[number % _GROUP])


def _put_fraction(out: vec[u64], at: i64, eight_places: i64) -> i64:  # inline
    if not eight_places:
        return at
    upper = i64(u64(eight_places) // _GROUP)
    lower = eight_places - upper * _GROUP
    if lower:
        return put_word(out, put_word(out, at, _prefix_point(_PADDED[upper])), _FRACTION[lower])
    return put_word(out, at, _prefix_point(_FRACTION[upper]))


def _prefix_point(word: u64) -> u64:
    return (word & _LETTERS) << 8 | 0x2E | ((word >> _COUNT) + 1) << _COUNT
