"""How the files of pictures begin."""

import re

_PIXELS = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0|RIFF....WEBP|II\*\0|MM\0\*|P[1-6]\s+[#\d]",
    re.DOTALL,
)
_SVG = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml|<!--|<!DOCTYPE svg|<svg[\s>])")
_HEAD = 4096


def is_picture(data: bytes) -> bool:
    return _PIXELS.match(data) is not None or is_pdf(data) or is_svg(data) or is_pam(data)


def is_pam(data: bytes) -> bool:
    return data.startswith(b"P7\n") and b"ENDHDR" in data[:_HEAD]


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF-")


def is_svg(data: bytes) -> bool:
    return _SVG.match(data) is not None and b"<svg" in data[:_HEAD]
