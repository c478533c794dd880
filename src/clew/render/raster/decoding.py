"""Decode a picture file into a `Bitmap`. PDF and PAM need no Pillow."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from io import BytesIO
from typing import TYPE_CHECKING

import numpy as np

from clew.core.arrays import Array
from clew.core.grid import MAX_CELLS
from clew.errors import OptionError, ReadError
from clew.render.raster import pam, vector_files
from clew.render.raster.bitmap import Bitmap, split_bands
from clew.render.raster.signatures import is_heic, is_pam, is_pdf, is_svg
from clew.render.style import MAX_PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_COLOR_PIXELS = MAX_CELLS
_BYTE_MODES = ("1", "L", "P")
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM")


def open_picture(data: bytes, page: int | None = None) -> Bitmap:
    """Decode the picture and turn it upright, as a viewer would show it."""
    if is_pdf(data):
        return Bitmap(vector_files.rasterise_pdf(data, page))
    if page not in (None, 1):
        raise OptionError("`page` applies only to a PDF")
    if is_pam(data):
        return pam.decode(data)
    return _to_bitmap(
        _decode_with_pillow(vector_files.convert_svg_to_png(data) if is_svg(data) else data)
    )


def _decode_with_pillow(data: bytes) -> "Image":
    from PIL import Image, ImageOps

    open_heic = _find_heic_opener() if is_heic(data) else None
    before, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None  # the limits here replace it
    try:
        with warnings.catch_warnings(action="ignore"):
            file = BytesIO(data)
            image = open_heic(file) if open_heic else Image.open(file, formats=_FORMATS)
            limit = MAX_PIXELS if image.mode in _BYTE_MODES else MAX_COLOR_PIXELS
            if image.width * image.height <= limit:
                image.load()
                with suppress(Exception):  # bad EXIF data does not spoil the pixels
                    ImageOps.exif_transpose(image, in_place=True)
                return image
    except MemoryError:
        raise
    except Exception as error:  # Pillow's decoders fail in many ways
        raise ReadError("the picture is damaged or cut short") from error
    finally:
        Image.MAX_IMAGE_PIXELS = before
    raise ReadError(f"the picture has more than the limit of {limit:,} pixels")


def _find_heic_opener() -> Callable[[BytesIO], "Image"]:
    """Load Pillow's HEIC plugin without registering it, so the user's Pillow stays as it is."""
    try:
        opener: Callable[[BytesIO], Image] = import_module("pi_heif").HeifImageFile
    except ImportError:
        raise ReadError(
            "it is a HEIC photograph: to read those, run pip install pi-heif, or save it as a JPEG"
        ) from None
    return opener


def _to_bitmap(image: "Image") -> Bitmap:
    if image.mode.startswith(("I", "F")):  # such pictures seldom use their whole range
        from PIL.Image import fromarray

        values = np.nan_to_num(np.asarray(image, np.float32)).clip(0, 1e9)
        image = fromarray((values * (255 / max(float(values.max()), 1e-9))).astype(np.uint8))
    if image.has_transparency_data:
        return Bitmap(_copy_pixels(image, "RGBA"))
    if image.mode not in _BYTE_MODES:
        return Bitmap(_copy_pixels(image, "RGB"))
    counts, palette = np.array(image.histogram()), np.arange(256, dtype=np.uint8).repeat(3)
    own = image.getpalette() or []
    palette[: len(own)] = own
    used = [0, 255] if image.mode == "1" else slice(np.flatnonzero(counts)[-1] + 1)
    return Bitmap(_copy_pixels(image, image.mode), palette.reshape(-1, 3)[used], counts[used])


def _copy_pixels(image: "Image", mode: str) -> Array:
    depth = [len(mode)] * (mode not in _BYTE_MODES)
    found = np.empty((image.height, image.width, *depth), np.uint8)
    for rows in split_bands(image.height, image.width):
        band = image.crop((0, rows.start, image.width, rows.stop))
        found[rows] = np.asarray(band if band.mode == mode else band.convert(mode))
    return found


def shrink(values: Array, longest: int) -> Array:
    """Scale the pixels down until no side is longer than `longest`."""
    if max(values.shape[:2]) <= longest:
        return values
    from PIL import Image

    image = Image.fromarray(values)
    image.thumbnail((longest, longest), Image.Resampling.BOX)
    return np.asarray(image)
