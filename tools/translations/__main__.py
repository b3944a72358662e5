"""Write the translators' template, or the pseudo-language.

uv run python -m tools.translations template|pseudo FILE
"""

from pathlib import Path

import click
from babel.messages.pofile import write_po

from tools.translations.pseudo_language import pseudo_catalog
from tools.translations.template import template

CATALOGS = {"template": template, "pseudo": pseudo_catalog}


@click.command()
@click.argument("kind", type=click.Choice(list(CATALOGS)))
@click.argument("file", type=click.Path(path_type=Path))
def main(kind: str, file: Path) -> None:
    with file.open("wb") as stream:
        write_po(stream, CATALOGS[kind](), width=100, include_lineno=False)


if __name__ == "__main__":
    main()
