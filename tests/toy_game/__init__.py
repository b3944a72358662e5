"""High Card: the smallest whole game, and the example of how to add one.

Everyone is dealt four cards. In turn each plays one, and the highest takes the trick and leads the
next. Most tricks wins. `entry.py` is all that the rest of Fireside is told.
"""
