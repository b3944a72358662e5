"""On Windows, run a command as a shortcut would: with no console and no standard streams."""

import subprocess
import sys

if __name__ == "__main__":
    import ctypes

    ctypes.windll.kernel32.FreeConsole()
    nothing = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES)
    sys.exit(subprocess.run(sys.argv[1:], startupinfo=nothing).returncode)
