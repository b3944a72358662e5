"""Makes the pictures and sounds in assets."""
