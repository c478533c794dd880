"""A book and its cover, and pictures of their pages."""

import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from clew.books.book import write_book
from clew.checks import counted
from clew.errors import OptionError
from clew.frontends.studio import fields, forms
from clew.frontends.studio.fields import Values
from clew.frontends.studio.figures import Files
from clew.render.raster import png, vectors


def book(values: Values) -> dict[str, Any]:
    options = fields.read(forms.BOOK, values)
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
            counted(len(made.puzzles), "puzzle"),
            counted(made.page_count, "page"),
            f"spine for {made.stock}",
        ],
        "notes": [
            fields.spelled(OptionError(str(each.message)), forms.BOOK)
            for each in warned
            if each.category is UserWarning
        ],
    }


def pages(numbers: list[int], side: int, files: Files) -> list[bytes]:
    """As PNG, with a longer side of so many pixels."""
    return [png.encode(vectors.of_pdf(files["pdf"], number, side)) for number in numbers]
