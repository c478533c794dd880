"""Record the steps of a generator or a solver, and play them back."""
