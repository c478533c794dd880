"""Readers of mazes that are drawn in characters."""
