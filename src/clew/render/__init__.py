"""A maze turned into characters, a scene, pixels or a mesh."""
