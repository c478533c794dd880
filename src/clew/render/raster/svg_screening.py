"""Make a user's SVG safe to draw: it may name no other file, and must keep within limits.

The renderer calls itself for each level of nesting, decodes an embedded picture whatever its size,
and takes any link that it does not understand for the name of a file.
"""

import re
import warnings
from base64 import b64decode, b64encode
from collections import defaultdict
from io import BytesIO
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from clew import checks
from clew.errors import ReadError

MAX_DEPTH = 64
MAX_ELEMENTS = 1_000_000
MAX_EMBEDDED_PIXELS = 120_000_000

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_PICTURES = ("image", "feImage")
_NEVER_DRAWN_IN_PLACE = ("defs", "symbol", "pattern", "mask", "clipPath", "marker", "filter")
_DATA_URL = re.compile(r"\s*data:([^,]*),(.*)", re.DOTALL)
_REFERENCE = re.compile(r"""url\(\s*["']?\s*#([^)"']*)""")
_TOO_DEEP = f"the SVG nests its elements more than the limit of {MAX_DEPTH} deep"


class _Cost(NamedTuple):
    """What it takes to draw an element, with all that it holds or refers to."""

    depth: int
    elements: int
    pixels: int


def screen_drawing(root: Element) -> None:
    """Remove its links to other files, with a warning, and refuse it if it is past a limit."""
    pixels: dict[Element, int] = defaultdict(int)
    left_out = []
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = _NAMESPACE + element.tag
        is_picture = _get_tag(element) in _PICTURES
        for name, target in _list_links(element):
            if is_picture and (embedded := _read_embedded(target)):
                element.set(name, embedded[0])
                pixels[element] += embedded[1]
            elif is_picture or not target.startswith("#"):
                del element.attrib[name]
                left_out += [target] * (is_picture or _get_tag(element) == "use")
    cost = _Meter(root, pixels).measure(root, 1)
    if cost.pixels > MAX_EMBEDDED_PIXELS:
        limit = f"{MAX_EMBEDDED_PIXELS:,} pixels"
        raise ReadError(f"the pictures in the SVG have more than the limit of {limit}")
    if cost.elements > MAX_ELEMENTS:
        raise ReadError(f"the SVG draws more than the limit of {MAX_ELEMENTS:,} elements")
    if left_out:
        first, count = checks.format_value(left_out[0]), len(set(left_out))
        warnings.warn(
            f"the SVG is drawn without the picture {first}"
            + f" and {count - 1:,} more" * (count > 1)
            + ": clew reads only PNG and JPEG images that are embedded in the SVG",
            stacklevel=2,
        )


def count_elements(root: Element) -> int:
    """Count what a drawing draws, with each copy that it makes of an element."""
    return _Meter(root, {}).measure(root, 1).elements


def _get_tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _list_links(element: Element) -> list[tuple[str, str]]:
    return [(name, target) for name, target in element.items() if name.endswith("href")]


def _read_embedded(target: str) -> tuple[str, int] | None:
    """Return a data URL that is sure to be read as the PNG or JPEG in it, and its pixel count."""
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    if not (found := _DATA_URL.match(target)):
        return None
    try:
        data = unquote_to_bytes(found[2])
        data = b64decode(data + b"==") if found[1].strip().lower().endswith("base64") else data
        image = (PngImageFile if data.startswith(b"\x89PNG") else JpegImageFile)(BytesIO(data))
    except (OSError, SyntaxError, ValueError):
        return None
    url = f"data:image/{str(image.format).lower()};base64,{b64encode(data).decode()}"
    return url, image.width * image.height


class _Meter:
    """Follows elements into their children, and into what they use: shapes, masks, patterns."""

    def __init__(self, root: Element, pixels: dict[Element, int]) -> None:
        self._pixels = pixels
        self._costs: dict[Element, _Cost] = {}
        self._by_id: dict[str, list[Element]] = defaultdict(list)
        self._by_selector: dict[str, set[str]] = defaultdict(set)
        self._inherited: dict[Element, set[str]] = {}
        for element in root.iter():
            if name := element.get("id"):
                self._by_id[name.strip()].append(element)
            if _get_tag(element) == "style":
                self._add_style_sheet("".join(element.itertext()))
        self._pass_down_references(root, set(), 1)

    def measure(self, element: Element, level: int) -> _Cost:
        """A circle of references has no end, and so passes the limit of depth."""
        if level > MAX_DEPTH:
            raise ReadError(_TOO_DEEP)
        if element not in self._costs:
            names = self._find_references(element) | self._inherited.get(element, set())
            names |= {target[1:] for _, target in _list_links(element) if _is_followed(element)}
            used = [each for name in names for each in self._by_id.get(name.strip(), ())]
            held = [(self.measure(each, level + 1), _get_tag(each)) for each in element]
            drawn = [self.measure(each, level + 1) for each in used]
            depth = max((cost.depth for cost in drawn + [cost for cost, _ in held]), default=0)
            drawn += [cost for cost, name in held if name not in _NEVER_DRAWN_IN_PLACE]
            self._costs[element] = _Cost(
                1 + depth,
                1 + sum(cost.elements for cost in drawn),
                self._pixels.get(element, 0) + sum(cost.pixels for cost in drawn),
            )
        if level + self._costs[element].depth - 1 > MAX_DEPTH:
            raise ReadError(_TOO_DEEP)
        return self._costs[element]

    def _add_style_sheet(self, sheet: str) -> None:
        """A rule is taken to match by the last name in its selector, so no match is missed."""
        for rule in sheet.split("}"):
            selectors, _, declarations = rule.rpartition("{")
            if names := _REFERENCE.findall(declarations):
                for selector in selectors.split(","):
                    last = re.split(r"[\s>+~]|(?=[.#])", selector.strip())[-1]
                    key = last if re.fullmatch(r"[.#]?[\w-]+", last) else "*"
                    self._by_selector[key].update(names)

    def _find_references(self, element: Element) -> set[str]:
        """Return the ids that its attributes and its style name with url()."""
        names = {name for _, value in element.items() for name in _REFERENCE.findall(value)}
        if self._by_selector:
            classes = (f".{name}" for name in element.get("class", "").split())
            for key in ("*", _get_tag(element), f"#{element.get('id')}", *classes):
                names.update(self._by_selector.get(key, ()))
        return names

    def _pass_down_references(self, element: Element, paints: set[str], level: int) -> None:
        """The shapes in a pattern, marker or mask inherit the patterns and markers around it."""
        if level > MAX_DEPTH:
            raise ReadError(_TOO_DEEP)
        if paints and _get_tag(element) in ("pattern", "marker", "mask"):
            self._inherited[element] = paints - {element.get("id")}
        if len(element):
            paints = paints | {
                name
                for name in self._find_references(element)
                for used in self._by_id.get(name.strip(), ())
                if _get_tag(used) in ("pattern", "marker")
            }
            for child in element:
                self._pass_down_references(child, paints, level + 1)


def _is_followed(element: Element) -> bool:
    """Whether its link names something to draw. A hyperlink or an animation's target is not."""
    name = _get_tag(element)
    return name in ("use", "pattern", "filter", "tref", "textPath") or name.endswith("Gradient")
