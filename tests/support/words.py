from unittest.mock import patch

from game.ui.engine.paint.canvas import Canvas


def words_within(ui, *places):
    """For each place, the lines of text that begin in it, in the order that they are drawn."""
    drawn = []

    def note(canvas, words, style, at, *more, **options):
        if canvas is ui.canvas:
            drawn.append((str(words), at))
        return at[0]

    ui.draw()  # So that no face is first painted without its words.
    with patch.object(Canvas, "text", note), patch.object(Canvas, "outlined", note):
        ui.draw()
    return [" ".join(words for words, at in drawn if place.collidepoint(at)) for place in places]
