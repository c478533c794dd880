"""Geometry and image operations on pixels, lines and polygons. They know nothing of mazes."""
