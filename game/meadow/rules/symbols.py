"""The symbols on the cards."""

CREEPERS = ("beetle", "grub", "frog")
GOAL_SYMBOLS = (
    "butterfly",
    "bird",
    "raptor",
    "paw",
    "wolf",
    "flower",
    "berries",
    "mushroom",
    "tree",
    "house",
    "fence",
)
CARD_SYMBOLS = CREEPERS + GOAL_SYMBOLS
GROUNDS = ("litterfall", "grass", "sands", "rocks", "wetlands")
OTHER_SYMBOLS = ("road", "landscape", "discovery")
