"""Measure a finished maze: its regions and loops, its difficulty, and its farthest cells."""
