"""Printable books of graded mazes."""
