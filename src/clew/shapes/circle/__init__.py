"""Rings of cells round a centre."""
