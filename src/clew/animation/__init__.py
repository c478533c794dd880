"""Algorithms at work, step by step."""
