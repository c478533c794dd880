"""Build docs/ and the API reference as a site, with Sphinx."""
