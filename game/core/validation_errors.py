"""msgspec's complaints about a value, as messages. It gives them only as English text."""

import re

from msgspec import ValidationError

from game.text.message import Text, _, ngettext

_LOCATED = re.compile(r"(?P<problem>.*?)(?: - at `\$\.?(?P<field>[^`]*)`)?", re.DOTALL)
_WRONG_TYPE = {
    "int": _("it must be a whole number, without quotes."),
    "str": _("it must be text in quotes."),
    "array": _("it must be a list in square brackets."),
    "object": _("it must be a table of fields."),
}


def explain(error: ValidationError) -> tuple[str, Text]:
    """The path of the field, if any, and what is wrong there."""
    found = _LOCATED.fullmatch(str(error))
    assert found
    return found["field"] or "", _problem(found["problem"])


def _problem(english: str) -> Text:
    match re.findall(r"[\w<>=-]+", english.lower()):
        case ["object", "missing", "required", "field", field]:
            return _("the field {field!r} is missing.", field=field)
        case ["object", "contains", "unknown", "field", field]:
            return _("the field {field!r} does not belong here.", field=field)
        case ["expected", "int", ">=", limit]:
            return _("it must be at least {limit}.", limit=limit)
        case ["expected", "int", "<=", limit]:
            return _("it must be at most {limit}.", limit=limit)
        case ["expected", _, "of", "length", ">=", "1"]:
            return _("it must not be empty.")
        case ["expected", "array", "of", "length", ">=", limit]:
            return ngettext(
                "it must have at least {count} entry.",
                "it must have at least {count} entries.",
                int(limit),
            )
        case ["expected", "array", "of", "length", "<=", limit]:
            return ngettext(
                "it must have at most {count} entry.",
                "it must have at most {count} entries.",
                int(limit),
            )
        case ["expected", "str", "of", "length", "<=", limit]:
            return ngettext(
                "it must have at most {count} character.",
                "it must have at most {count} characters.",
                int(limit),
            )
        case ["expected", "str", "matching", *_]:
            return _("it must be one line of plain text.")
        case ["expected", kind, *rest] if "got" in rest and kind in _WRONG_TYPE:
            return _WRONG_TYPE[kind]
        case _:
            return f"{english}."
