"""The studio's forms. Their choices, ranges and help are those of the library's options."""

from clew.frontends.studio.fields import Form
from clew.frontends.studio.forms.book import BOOK
from clew.frontends.studio.forms.learn import LEARN
from clew.frontends.studio.forms.make import DRAWING, MAKE, MAZE, SHEET, SOLID
from clew.frontends.studio.forms.solve import SOLVE

__all__ = ["BOOK", "DRAWING", "FORMS", "LEARN", "MAKE", "MAZE", "SHEET", "SOLID", "SOLVE"]

FORMS: dict[str, Form] = {"make": MAKE, "solve": SOLVE, "book": BOOK, "learn": LEARN}
