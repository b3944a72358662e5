"""Things that many drawings share. Each paints itself on a canvas or returns markings."""
