"""The data structures that all else builds on: grids, layouts, the carver and random numbers."""
