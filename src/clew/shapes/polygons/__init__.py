"""Shapes that are given as polygons. Neighbours and drawings follow from those."""
