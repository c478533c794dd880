"""Mazes as solids."""
