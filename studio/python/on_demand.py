"""Stops an import whose bundle is not here yet, so that the worker can fetch it and ask again."""

import sys


class Unfetched(BaseException):
    """No `except Exception` on the way may take it for a fault."""


class Finder:
    def __init__(self, bundles):
        self.bundles = bundles  # by the name of the module that needs it
        self.wanted = None
        sys.meta_path.insert(0, self)

    def find_spec(self, name, path=None, target=None):
        if name in self.bundles:
            self.wanted = self.bundles[name]
            raise Unfetched(name)

    def arrived(self, bundle):
        self.bundles = {name: own for name, own in self.bundles.items() if own != bundle}
        sys.path_importer_cache.clear()
