"""Changes to a finished maze, which therefore go with any generator."""
