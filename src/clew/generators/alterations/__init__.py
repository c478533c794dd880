"""Alterations change a maze after it is carved, so they work with any generator.

Each is a file with `alter(carver, rng, amount)`. `building/stages.py` lists them in their order.
"""
