"""Mazes as pixels."""
