"""Render a maze as text, a scene, pixels, PDF pages or a mesh, for formats and front ends."""
