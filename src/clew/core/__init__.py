"""Grids, passages, the carver and the random source."""
