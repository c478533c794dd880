"""A scene is what SVG, PDF, PNG and the 2D window draw: layers with roles, styled by a theme."""
