"""Changes to a finished maze, which therefore go with any generator.

Each is a file with `alter(carver, rng, amount)`. `building/stages.py` lists them in their order.
"""
