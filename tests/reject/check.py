"""Usage: check.py FILE COMPILER [FLAG...]

FILE holds small programs with blank lines between them, and each is compiled alone. One with a
`//!` must be rejected, with its first error on that line. Any other must compile.
"""

import re
import subprocess
import sys
from pathlib import Path

FIRST_ERROR = re.compile(r"^[^:\n]+:(\d+):\d+: (?:fatal )?error: .*", re.M)


def programs(path):
    """Each program's first line number and text, with what the file gives to all of them."""
    line = 1
    shared = ""
    for text in path.read_text().split("\n\n"):
        if text.startswith("// RUN:"):
            shared = text
        else:
            yield line, text, f"{shared}\n#line {line}\n{text}\n"
        line += text.count("\n") + 2


def fault_of(command, line, text, source):
    result = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    error = FIRST_ERROR.search(result.stderr)
    if "//!" not in text:
        return f"refused: {error and error[0]}" if result.returncode else None
    if result.returncode != 1 or not error:
        return f"exit status {result.returncode}" if result.returncode else "accepted"
    wanted = line + text[: text.index("//!")].count("\n")
    return None if int(error[1]) == wanted else f"not at line {wanted}: {error[0]}"


def main():
    path = Path(sys.argv[1])
    language = "c" if path.suffix == ".c" else "c++"
    command = [*sys.argv[2:], "-fsyntax-only", "-x", language, "-"]
    cases = list(programs(path))
    failures = 0
    for line, text, source in cases:
        if fault := fault_of(command, line, text, source):
            failures += 1
            print(f"{path.name}:{line}: {fault}\n{text}\n")
    print(f"{path.name}: {len(cases) - failures} of {len(cases)}")
    return 1 if failures or not cases else 0


sys.exit(main())
