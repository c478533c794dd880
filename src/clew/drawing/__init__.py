"""Geometry, and geometry turned into characters, strokes, pixels and meshes."""
