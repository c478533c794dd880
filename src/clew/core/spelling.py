"""How clew's JSON spells cells. docs/formats.md is its specification."""

import string

from clew.core.bits import ABSENT

NAME = "clew-maze"
VERSION = 1
DIGITS = (string.digits + string.ascii_lowercase + string.ascii_uppercase + "-_").encode()
SPELL = bytes.maketrans(bytes([*range(64), ABSENT]), DIGITS + b".")
UNSPELL = bytes.maketrans(DIGITS + b".", bytes([*range(64), ABSENT]))
