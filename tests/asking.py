"""Questions to the studio's entry point, as the page asks them."""

import json
from urllib.parse import parse_qsl

from clew.frontends.studio import answer


def ask(action, files=None, **given):
    return answer(json.dumps({"action": action, **given}), files or {})


def values(query):
    return dict(parse_qsl(query))
