"""Search the icons for the page's icon picker."""

from clew.frontends.studio import markup
from clew.render import icons as icon_font
from clew.render.scene.layers import Area

_FAVOURITES = (
    "cat heart star rabbit fish owl butterfly dog-side elephant turtle ghost skull "
    "castle crown rocket home pine-tree flower food-apple cheese rodent bee car anchor"
)
_SHOWN, _SIDE = 24, 100


def search_icons(word: str) -> list[dict[str, str]]:
    """Return the icons that match, each drawn in a square 100 units wide."""
    names = icon_font.search(word)[:_SHOWN] if word.strip() else _FAVOURITES.split()
    if not names:
        raise icon_font.make_unknown_error(word, "try another word, in English")
    found = []
    for name in names:
        figure = icon_font.load_figure(name)
        scale = _SIDE / figure.size.max()
        area = Area("wall", figure.lines).transform(scale, (_SIDE - figure.size * scale) / 2)
        found.append({"name": name, "svg": markup.format_group("icon", area)})
    return found
