"""Make a book and its cover for the studio, and draw previews of their pages."""

import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from clew.books.book import write_book
from clew.checks import format_count
from clew.errors import OptionError
from clew.frontends.studio import fields, forms
from clew.frontends.studio.fields import Values
from clew.frontends.studio.figures import Files
from clew.render.raster import png, vector_files


def make_book(values: Values) -> dict[str, Any]:
    options = fields.parse_values(forms.BOOK, values)
    if "mask" in options:
        options["mask"] = [f"icon:{name}" for name in options["mask"].split(",")]
    with TemporaryDirectory() as folder, warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always", UserWarning)
        inside, cover = Path(folder, "book.pdf"), Path(folder, "cover.pdf")
        made = write_book(inside, None, options.pop("count", None), cover, options)
        found = {"book": inside.read_bytes(), "cover": cover.read_bytes()}
    return found | {
        "pages": made.page_count,
        "facts": [
            format_count(len(made.puzzles), "puzzle"),
            format_count(made.page_count, "page"),
            f"spine for {made.stock}",
        ],
        "notes": [
            fields.format_error(OptionError(str(each.message)), forms.BOOK)
            for each in warned
            if each.category is UserWarning
        ],
    }


def draw_pages(numbers: list[int], side: int, files: Files) -> list[bytes]:
    """Draw the pages as PNG pictures whose longer side has `side` pixels."""
    return [
        png.encode(vector_files.rasterise_pdf(files["pdf"], number, side)) for number in numbers
    ]
