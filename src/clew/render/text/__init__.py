"""Render mazes, and the numbers in vector and mesh files, as text."""
