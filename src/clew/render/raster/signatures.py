"""Recognise picture formats by their first bytes, and a maze stored in one by its tag."""

import re

RECORD_TAG = b"clew-mazes-1:"

_PIXELS = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0|RIFF....WEBP|II\*\0|MM\0\*|P[1-6]\s+[#\d]",
    re.DOTALL,
)
_SVG = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml|<!--|<!DOCTYPE svg|<svg[\s>])")
_HEIC = re.compile(rb"....ftyp(?:he[iv][cxms]|m[is]f1)", re.DOTALL)
_HEAD = 4096


def is_picture(data: bytes) -> bool:
    return any(matches(data) for matches in (_PIXELS.match, is_pdf, is_svg, is_pam, is_heic))


def is_heic(data: bytes) -> bool:
    return _HEIC.match(data) is not None


def is_pam(data: bytes) -> bool:
    return data.startswith(b"P7\n") and b"ENDHDR" in data[:_HEAD]


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF-")


def is_svg(data: bytes) -> bool:
    return _SVG.match(data) is not None and b"<svg" in data[:_HEAD]
