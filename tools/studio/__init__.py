"""Build the studio, a static site that runs clew in the browser."""
