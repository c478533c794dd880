"""Triangular cells."""
