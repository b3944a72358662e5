"""Drawing: the canvas, and the cached text, shapes and pictures that it is drawn with."""
