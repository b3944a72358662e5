"""Buttons, text fields, dialogs and the other parts that scenes are made of."""
