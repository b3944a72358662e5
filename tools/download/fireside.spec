# A folder rather than one file, which would unpack itself at every start.
import sys
from importlib.metadata import version
from pathlib import Path

from PIL import Image
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parents[1]
DATA_PACKAGES = [
    "assets",
    "fontpkg_alegreya_sans",
    "fontpkg_atkinson_hyperlegible",
    "fontpkg_lora",
    "noto_cjk_sans_jp_bold",
]

icon = str(Path(workpath) / "icon.png")
Image.open(ROOT / "assets/pictures/scenery/icon.webp").save(icon)

analysis = Analysis(
    [str(ROOT / "game/__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        *(file for package in DATA_PACKAGES for file in collect_data_files(package)),
        # With every dependency's metadata comes its licence.
        *copy_metadata("fireside", recursive=True),
        (icon, "."),
    ],
    # zeroconf's compiled modules import one another unseen, and the registry names each game's window.
    hiddenimports=[*DATA_PACKAGES, *collect_submodules("zeroconf"), *collect_submodules("game.ui")],
    excludes=["numpy", "PIL", "tkinter", "setuptools", "pkg_resources", "mypy"],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="Fireside",
    console=False,
    icon=None if sys.platform == "linux" else icon,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="Fireside")
BUNDLE(
    folder,
    name="Fireside.app",
    icon=icon,
    bundle_identifier="games.fireside.table",
    version=version("fireside"),
    info_plist={
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "Fireside finds and hosts tables on your network.",
        "NSBonjourServices": ["_fireside._tcp"],
    },
)
