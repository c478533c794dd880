"""Find the lines that a plotter or a laser follows, at their real size, for DXF and SVG."""

from clew.core import arrays
from clew.core.layout import Layout
from clew.formats.preparing import open_entrances
from clew.formats.registry import Format, refuse_rule
from clew.formats.settings import EntranceSettings
from clew.options import Values, get_defaults
from clew.plane.chains import Chains, chained
from clew.render import paper
from clew.render.style import PIXELS_IN_AN_INCH, LineSettings
from clew.shapes import Shape, geometry_of


class CutSettings(EntranceSettings, LineSettings):
    cut: bool


def choose_defaults(format: Format, shape: Shape, has_rule: bool, given: Values) -> Values:
    """`cut` has sizes of its own, and cannot show a rule."""
    if has_rule and given.get("cut"):
        refuse_rule("`cut`")
    return get_defaults(format.options, "cut" if given.get("cut") else format.name)


def in_millimetres(layout: Layout, settings: CutSettings) -> Chains:
    """The walls' middle lines, or with `cut` their outlines, in millimetres from the top left."""
    layout, geometry = open_entrances(layout, settings), geometry_of(layout.grid)
    pitch = settings.wall_size + settings.passage_size
    if settings.cut:
        from clew.render.mesh.solids import wall_outlines

        wall = min(settings.wall_size / pitch, geometry.thickest_wall, 0.5)
        chains = wall_outlines(layout, wall * geometry.clearance if geometry.has_verges else wall)
    else:
        walls = geometry.walls(layout, arrays.present(layout))
        chains = chained(walls.flattened(0.002)).simplified(1e-6)
    points = chains.points - chains.points.min(axis=0, initial=1e9)
    scale = pitch * 25.4 / PIXELS_IN_AN_INCH
    if settings.print_width:
        scale = settings.print_width / paper.POINTS["mm"] / max(points[:, 0].max(initial=0), 1)
    return chains._replace(points=points * scale)
