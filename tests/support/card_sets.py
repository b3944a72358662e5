"""Card files as odd as `cards check` allows, and sometimes a little odder."""

import json

from game.meadow.rules.card_parsing import FEWEST_IN_DECK, MOST_CARDS
from game.meadow.rules.cards import DECKS, KINDS, MOST_NEEDS
from game.meadow.rules.symbols import CARD_SYMBOLS, GROUNDS
from game.springdell.rules.cards import FEWEST_CARDS, MOST_OF_A_TYPE

SHAPES = ("fewest", "most", "longest", "alike", "mixed")
ODD_WORDS = [
    *("Robin", "back", "../oak", "{0}", "%s", "<b>&", '"\\', "*?[", "None", "a/b", "İß", "Rover"),
    *("\u200b", "\u202eevil", "\u0301", "\ufeff", "a\u2028b", "\uffff", "鶇", "قمری", "👩\u200d👧"),
]


def toml(data):
    return "".join(f"{key} = {_value(value)}\n" for key, value in data.items())


def _value(value):
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}={_value(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _names(rng, count, shape):
    if shape == "longest":
        return [str(number).rjust(40, rng.choice("W鶇")) for number in range(count)]
    names = [*ODD_WORDS, *(f" {rng.choice(ODD_WORDS)}  {number}" for number in range(count))]
    return rng.sample(names, count)


def _spelt(rng, word):
    return rng.choice([word, word, word.upper(), f" {word.lower()} "])


def _need(rng, arrows, symbols):
    choice = "/".join(_spelt(rng, word) for word in rng.choices(symbols, k=rng.randint(1, 2)))
    return f"<{choice}>" if arrows and rng.random() < 0.3 else choice


def _meadow_card(rng, kind, symbols):
    card = {"type": _spelt(rng, kind), "points": rng.choice([0, 1, 9])}
    if kind in ("ground", "observation"):
        card["symbols"] = rng.sample(symbols, rng.randint(1, 2))
    if kind == "ground":
        return card | {"ground": rng.choice(GROUNDS)}
    count = rng.randint(0, MOST_NEEDS - 1) + (kind == "observation")
    wanted = [*symbols, rng.choice(GROUNDS)]
    return card | {"needs": [_need(rng, kind == "observation", wanted) for _ in range(count)]}


def meadow_set(rng, shape):
    decks = [deck for deck, fewest in FEWEST_IN_DECK.items() for _ in range(fewest)]
    extra = MOST_CARDS - len(decks) if shape in ("most", "longest") else rng.randrange(60)
    decks += rng.choices(rng.sample(DECKS, rng.randint(1, 4)), k=0 if shape == "fewest" else extra)
    symbols = rng.sample(CARD_SYMBOLS, rng.choice([2, 4, len(CARD_SYMBOLS)]))
    kinds = {deck: rng.sample(KINDS, rng.randint(1, 4)) for deck in DECKS}
    cards = [_meadow_card(rng, rng.choice(kinds[deck]), symbols) for deck in decks]
    if shape == "alike":
        cards = [cards[0]] * len(cards)
    cards = [card | {"deck": _spelt(rng, deck)} for card, deck in zip(cards, decks, strict=True)]
    cards += [_meadow_card(rng, "ground", symbols) | {"deck": deck} for deck in ("E", "N")]
    for card, name in zip(cards, _names(rng, len(cards), shape), strict=True):
        card["name"] = name
        for text in ("latin", "fact"):
            card[text] = "W" * 160 if shape == "longest" else rng.choice(["", " ", *ODD_WORDS])
    return {"game": _spelt(rng, "meadow"), "start": cards[-2:], "cards": cards[:-2]}


def _effect(rng, names, shape):
    types = [rng.choice([*names, "forest"]) for _ in range(3 if shape == "longest" else 1)]
    return {"points": rng.choice([1, 9])} | rng.choice(
        [
            {"effect": _spelt(rng, "each"), "types": types * rng.choice([1, 3 // len(types)])},
            {"effect": "without", "types": types},
            {"effect": "variety", "at_least": rng.randint(2, 6)},
            {"effect": "highest"},
        ]
    )


def springdell_set(rng, shape):
    types = {"most": 24, "longest": 24, "alike": 2}.get(shape) or rng.randint(2, 24)
    most = types * MOST_OF_A_TYPE
    size = {"most": most, "fewest": FEWEST_CARDS}.get(shape) or rng.randint(FEWEST_CARDS, most)
    numbers = rng.sample(range(1000 - size if shape == "longest" else 1, 1000), size)
    names = _names(rng, types, shape)
    entries = [{"name": name, "numbers": numbers[i::types]} for i, name in enumerate(names)]
    for entry in entries:
        if rng.random() < 0.9:
            entry["text"] = _effect(rng, names, shape)
    return {"game": "springdell", "types": entries}


MAKERS = {"meadow": meadow_set, "springdell": springdell_set}
