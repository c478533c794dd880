"""The public functions and classes: argument checks and docstrings, never compiled."""
