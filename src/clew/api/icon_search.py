"""The public function `icons`, which searches the icons by name."""

from clew import checks
from clew.render.icons import search


def icons(word: str = "") -> list[str]:
    """The names of the icons that have this word in them, the best first.

    >>> icons("rabbit")[0]
    'rabbit'
    """
    return search(checks.check_instance("the word", word, str, "text"))
