"""A static server, for this machine alone."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    # A browser runs a module only if it has this type, which not every system's table gives it.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012

    def handle(self):
        with suppress(ConnectionError):  # the page was left, or its worker was restarted
            super().handle()

    def log_message(self, *_):
        pass


def server(folder, port=0):
    """Port 0 is any that is free."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder))
