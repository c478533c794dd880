"""Mazes as lines of characters."""
