"""The ground's colours in each season, before the pigment's grain darkens them by a tenth."""

from typing import NamedTuple

from game.ui.table.scenery import Season


class Tones(NamedTuple):
    dark: str
    middle: str
    light: str


PALETTES: dict[Season, dict[str, Tones]] = {
    "spring": {
        "ground": Tones("#203c2c", "#32563c", "#4c744a"),
        "lawn": Tones("#3c643e", "#507a48", "#62884c"),
        "meadow": Tones("#7ca85c", "#a2c674", "#cce094"),
        "earth": Tones("#a08458", "#bea072", "#d8bf90"),
        "clearing": Tones("#b48a54", "#dcb272", "#ffdc90"),
        "road": Tones("#52462f", "#726244", "#86744e"),
        "water": Tones("#24464e", "#386a76", "#8cc0c8"),
    },
    "summer": {
        "ground": Tones("#1e3a22", "#32542e", "#527238"),
        "lawn": Tones("#3c5e2c", "#547434", "#6c863a"),
        "meadow": Tones("#90a848", "#bcc866", "#e4dc84"),
        "earth": Tones("#ac8850", "#caa66a", "#e2c488"),
        "clearing": Tones("#bc8c4c", "#e4b668", "#ffe08c"),
        "road": Tones("#58482c", "#78643e", "#8a7448"),
        "water": Tones("#1c4650", "#2c6e78", "#90c8c0"),
    },
    "autumn": {
        "ground": Tones("#242e20", "#3a4429", "#5a5e34"),
        "lawn": Tones("#50542e", "#6c6a38", "#847840"),
        "meadow": Tones("#a8984e", "#ccb86e", "#e8d08c"),
        "earth": Tones("#a47e58", "#c29c74", "#d8b88e"),
        "clearing": Tones("#b88654", "#dcac70", "#ffd488"),
        "road": Tones("#4c3a2a", "#765a40", "#88694a"),
        "water": Tones("#24404c", "#3a6474", "#94b4b8"),
    },
    "winter": {
        "ground": Tones("#20363a", "#324e52", "#547074"),
        "lawn": Tones("#3c5a5c", "#506e70", "#688488"),
        "meadow": Tones("#94b2b0", "#bcd2d2", "#e0ecf0"),
        "earth": Tones("#988c80", "#b8ac9e", "#d8d8d4"),
        "clearing": Tones("#a88c6c", "#d0b088", "#fcd89c"),
        "road": Tones("#444448", "#666664", "#78787a"),
        "water": Tones("#2c4c64", "#48708c", "#b4d4e4"),
    },
}
