"""Irregular cells like those of a leaf: the Voronoi cells of random points, relaxed."""
