"""What SVG, PDF, PNG and the 2D window all draw: layers with roles, styled by a theme."""
