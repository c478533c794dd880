"""The three looks of 3D: their colours and their light. `textures` has their patterns."""

from typing import NamedTuple

Rgb = tuple[float, float, float]


class Look(NamedTuple):
    """Each field is the uniform of that name in the shader `stone`."""

    haze: Rgb
    wall_dark: Rgb
    wall_light: Rgb
    floor_dark: Rgb
    floor_light: Rgb
    roof_dark: Rgb
    roof_light: Rgb
    ambient: Rgb
    lamps: Rgb
    sky: float = 0


LOOKS = {
    "brick": Look(
        haze=(0.03, 0.035, 0.07),
        wall_dark=(0.17, 0.13, 0.15),
        wall_light=(0.92, 0.62, 0.44),
        floor_dark=(0.07, 0.09, 0.14),
        floor_light=(0.5, 0.6, 0.7),
        roof_dark=(0.09, 0.09, 0.13),
        roof_light=(0.5, 0.47, 0.52),
        ambient=(0.34, 0.37, 0.46),
        lamps=(1.0, 0.9, 0.74),
    ),
    "hedge": Look(
        haze=(0.8, 0.88, 0.93),
        wall_dark=(0.02, 0.1, 0.04),
        wall_light=(0.42, 0.68, 0.24),
        floor_dark=(0.42, 0.35, 0.25),
        floor_light=(0.86, 0.79, 0.62),
        roof_dark=(0.3, 0.55, 0.92),
        roof_light=(1, 1, 1),
        ambient=(0.78, 0.78, 0.72),
        lamps=(0, 0, 0),
        sky=1,
    ),
    "ice": Look(
        haze=(0.05, 0.14, 0.27),
        wall_dark=(0.1, 0.33, 0.58),
        wall_light=(0.84, 0.96, 1),
        floor_dark=(0.5, 0.64, 0.8),
        floor_light=(0.93, 0.97, 1),
        roof_dark=(0.07, 0.22, 0.45),
        roof_light=(0.5, 0.78, 0.95),
        ambient=(0.6, 0.68, 0.76),
        lamps=(0.26, 0.32, 0.36),
    ),
}
