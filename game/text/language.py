"""Languages, and the one that this device shows."""

import os
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

CATALOG_VARIABLE = "FIRESIDE_CATALOG"
"""Names a .po file to show in place of English. Child processes inherit it."""


@dataclass(frozen=True, eq=False)
class Language:
    locale: str
    """Whose way of writing dates it follows."""
    translations: NullTranslations


ENGLISH = Language("en_GB", NullTranslations())


def read_language(file: Path) -> Language:
    # Babel's catalogues are slow to import, and English needs none.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with file.open("rb") as stream:
        catalog = read_po(stream)
    write_mo(compiled := BytesIO(), catalog)
    compiled.seek(0)
    return Language(str(catalog.locale or ENGLISH.locale), GNUTranslations(compiled))


@cache
def device_language() -> Language:
    file = os.environ.get(CATALOG_VARIABLE)
    return read_language(Path(file)) if file else ENGLISH
