"""Readers of mazes that are stored as data."""
