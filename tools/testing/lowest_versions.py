"""Run the tests with every dependency at the lowest version that pyproject.toml allows.

uv run python -m tools.testing.lowest_versions [PYTEST ARGUMENTS]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv"]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python")
        subprocess.run([*UV, "venv", "--quiet", "--python", sys.executable, folder], check=True)
        # Naming the file makes the project's own dependencies count as direct.
        wanted = ["--requirement", "pyproject.toml", "--group", "dev", "--editable", "."]
        install = [*UV, "pip", "install", "--python", python, "--resolution", "lowest-direct"]
        subprocess.run([*install, *wanted], cwd=ROOT, check=True)
        return subprocess.run([python, "-m", "pytest", *sys.argv[1:]], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
