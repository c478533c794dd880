"""The studio's one entry point. The page sends a request as JSON, and paints the reply."""

import json
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from clew import progress
from clew.errors import ClewError
from clew.frontends.studio import forms
from clew.frontends.studio.fields import spelled

_ACTIONS = {  # the file that has the function of that name, and the form that it reads
    "make": ("making", forms.MAKE),
    "download": ("downloads", forms.MAKE),
    "icons": ("icon_search", forms.MAKE),
    "levels": ("playing", forms.MAKE),
    "begin": ("playing", forms.MAKE),
    "frame": ("playing", forms.MAKE),
    "solve": ("solving", forms.SOLVE),
    "book": ("printing", forms.BOOK),
    "pages": ("printing", forms.BOOK),
    "watch": ("learning", forms.LEARN),
}
_DECODERS = ("PIL", "resvg_py")  # not in the site, where the browser decodes pictures


def answer(
    request: str, files: Mapping[str, bytes], listener: progress.Listener | None = None
) -> dict[str, Any]:
    """A `result`; or a `refusal`, with the `fields` that it names.

    The request has an `action`, and that function's arguments. A reply holds text, numbers, bytes,
    flat arrays, lists and dictionaries.
    """
    arguments = json.loads(request) | ({"files": files} if files else {})
    module, form = _ACTIONS[action := arguments.pop("action")]
    act = getattr(import_module(f"{__name__}.{module}"), action)
    try:
        with progress.reporting(listener):
            return {"result": act(**arguments)}
    except ClewError as error:
        return {"refusal": spelled(error, form), "fields": error.options}
    except ModuleNotFoundError as error:
        if error.name not in _DECODERS:
            raise
        return {"refusal": "This browser cannot open that picture.", "fields": []}
    except MemoryError:
        return {"refusal": "This needs more memory than the browser gives a page.", "fields": []}
