"""Build PDF pages from scenes and text, and embed the fonts that they use."""
