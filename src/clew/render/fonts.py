"""The fonts that come with clew, and a check that a font can print a text."""

import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING

from clew import checks, files
from clew.errors import OptionError, ReadError

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

REGULAR = Path(__file__).parent / "dejavu" / "DejaVuSans.ttf"
BOLD = REGULAR.with_name("DejaVuSans-Bold.ttf")
_LONGEST_TEXT = 200


def load(path: files.PathLike) -> "TTFont":
    from hashlib import sha256
    from io import BytesIO

    from reportlab.pdfbase.ttfonts import TTFont

    data = files.read(path)
    try:
        return TTFont(sha256(data).hexdigest()[:12], BytesIO(data))
    except Exception as error:  # the parser fails in many ways on what is not a font
        raise ReadError(f"{path} is not a TrueType font") from error


def printable(role: str, text: object, font: "TTFont") -> str:
    """`text` with its accents composed, if the font can print all of it as it was typed."""
    if not isinstance(text, str) or not text.strip() or len(text) > _LONGEST_TEXT:
        raise OptionError(f"the {role} must have from 1 to {_LONGEST_TEXT} characters")
    text = unicodedata.normalize("NFC", text)
    for letter in text:
        name = f"{checks.shown(letter)} (U+{ord(letter):04X}) in the {role}"
        if not font.face.charToGlyph.get(ord(letter)):
            raise OptionError(f"the font lacks {name}; choose another font")
        if unicodedata.bidirectional(letter) in ("R", "AL"):
            raise OptionError(f"{name} is written from right to left, which clew cannot set")
    return text
