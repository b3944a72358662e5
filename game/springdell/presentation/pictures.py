"""Which picture a card has, for the window and the phones alike."""

from game.presentation.pictures import names_in


def picture_of(name: str) -> str:
    known = name.lower() in names_in("springdell") - {"back"}
    return f"springdell/{name.lower() if known else 'hamlet'}"
