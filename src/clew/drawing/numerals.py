"""Rows of numbers as text, for vector files and meshes, which hold millions of them."""

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i64


def fill(template: str, values: vec[i64], decimals: i64) -> bytes:
    """Repeat `template`, with the next value, divided by 10 ** `decimals`, for each `{}`."""
    pieces = [piece.encode() for piece in template.split("{}")]
    unit: i64 = 10**decimals
    out = BytesWriter()
    index: i64 = 0
    while index < len(values):
        for slot in range(len(pieces) - 1):
            _literal(out, pieces[slot])
            _number(out, values[index], unit)
            index += 1
        _literal(out, pieces[-1])
    return out.getvalue()


def _literal(out: BytesWriter, text: bytes) -> None:
    for index in range(len(text)):
        out.append(text[index])


def _number(out: BytesWriter, value: i64, unit: i64) -> None:
    if value < 0:
        out.append(ord("-"))
        value = -value
    place = unit
    while place * 10 <= value:
        place *= 10
    while place >= unit or value:
        if place * 10 == unit:
            out.append(ord("."))
        digit = value // place
        out.append(ord("0") + digit)
        value -= digit * place
        place //= 10
