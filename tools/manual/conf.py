"""Sphinx's settings."""

import clew
from tools.studio.places import STUDIO

project = "clew"
release = clew.__version__
extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.napoleon",
    "sphinx_copybutton",
    "tools.manual.extension",
]

myst_enable_extensions = ["colon_fence"]
myst_heading_anchors = 4
default_role = "literal"
smartquotes = False  # they would curl the quotes of Python's strings

autodoc_default_options = {"members": True}
autodoc_member_order = "bysource"
autodoc_typehints = "none"  # the docstrings give the types in words
autodoc_inherit_docstrings = False
napoleon_attr_annotations = False
toc_object_entries_show_parents = "hide"
add_function_parentheses = False
copybutton_exclude = ".gp, .go"  # prompts and output

html_theme = "furo"
html_title = f"clew {release} manual"
html_favicon = html_logo = str(STUDIO / "src" / "icon.svg")
html_static_path = ["static"]
html_css_files = ["manual.css"]
templates_path = ["templates"]
html_copy_source = html_show_copyright = html_use_index = html_domain_indices = False
pygments_style, pygments_dark_style = "a11y-light", "github-dark"

# The colours are the studio's, for light and for dark.
_COLORS = {
    "background-primary": ("#fffdf9", "#12141f"),
    "background-secondary": ("#f4f0e8", "#1b1e2d"),
    "background-hover": ("#e9e3d6", "#2b3048"),
    "background-border": ("#e0d9cb", "#30354d"),
    "foreground-primary": ("#1e2438", "#eceefa"),
    "foreground-secondary": ("#5d6275", "#a5abc6"),
    "foreground-muted": ("#5d6275", "#a5abc6"),
    "brand-primary": ("#c0351f", "#ff8a6e"),
    "brand-content": ("#c0351f", "#ff8a6e"),
    "brand-visited": ("#c0351f", "#ff8a6e"),
    "api-name": ("#c0351f", "#ff8a6e"),
    "api-pre-name": ("#5d6275", "#a5abc6"),
    "api-background": ("#f4f0e8", "#1b1e2d"),
    "highlighted-background": ("#fbe9e3", "#3a2730"),
    "highlight-on-target": ("#fbe9e3", "#3a2730"),
    "sidebar-link-text--top-level": ("#1e2438", "#eceefa"),
}
html_theme_options = {
    f"{scheme}_css_variables": {f"color-{name}": pair[n] for name, pair in _COLORS.items()}
    for n, scheme in enumerate(("light", "dark"))
} | {"top_of_page_buttons": []}
