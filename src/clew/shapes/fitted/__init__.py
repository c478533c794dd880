"""Cut the cells of any tiling to a figure, so that the outer wall is its smooth outline."""
