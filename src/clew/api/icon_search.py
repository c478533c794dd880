"""The public functions `icons` and `pictures`, which search the built-in ones by name."""

from clew import checks
from clew.render.icons import search
from clew.render.illustrations import naming


def icons(word: str = "") -> list[str]:
    """Search the built-in icons, and return their names with the best match first.

    An icon is a one-colour silhouette. Use one as an outline with `mask="icon:NAME"`, or to mark an
    end with `start_icon` or `finish_icon`. With no `word`, this returns every name.

    >>> clew.icons("rabbit")[0]
    'rabbit'
    """
    return search(checks.check_instance("the word", word, str, "text"))


def pictures(word: str = "") -> list[str]:
    """Search the built-in colour pictures, and return their names with the best match first.

    `word` may also be an emoji. With no `word`, this returns every name. Give a name to
    `clew.generate` as `picture`.

    >>> clew.pictures("dinosaur")
    ['sauropod', 't-rex']
    """
    return naming.search(checks.check_instance("the word", word, str, "text"))
