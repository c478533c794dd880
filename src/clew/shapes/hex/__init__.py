"""Hexagonal cells."""
