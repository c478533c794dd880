"""Front ends turn input into actions, and draw the state that comes out."""
