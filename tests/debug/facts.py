"""Support, run inside gdb by gdb.sh: turns the "// GDB:" lines of $SRC into stable facts.

Commands on one line are separated by " ; ". @name stands for the line that ends in the comment
"// @name". A command that runs the program reports where it stopped. Any other reports its output,
without addresses.
A command that fails reports "error", and its message goes to gdb.log.
"""

import os
import re

import gdb

MOVES = {"run", "continue", "next", "step", "finish", "until", "advance", "up", "down", "frame"}
SILENT = {"break", "tbreak", "delete", "watch", "catch", "set"}
UNORDERED = {"info locals"}

with open(os.environ["SRC"]) as source:
    text = source.read()
marks = {
    m[1]: n for n, line in enumerate(text.splitlines(), 1) if (m := re.search(r"// (@\w+)$", line))
}
labels = {n: mark for mark, n in marks.items()}
file_name = os.path.basename(os.environ["SRC"])


def line_label(line):
    return labels.get(int(line), f"line {line}")


def position():
    if not gdb.selected_inferior().pid:
        return "exited"
    frame = gdb.selected_frame()
    place = frame.find_sal()
    if not place.symtab or os.path.basename(place.symtab.filename) != file_name:
        return "outside this file"
    name = re.sub(
        r".*operator\(\).*", "operator()", frame.name() or "?"
    )  # each compiler names closures its own way
    return f"{name} {line_label(place.line)}"


def scrub(output):
    output = re.sub(r"^\$\d+ = |^type = ", "", output)
    output = re.sub(r"0x[0-9a-f]{5,}", "ADDR", output).replace("ADDR in ", "")
    output = re.sub(re.escape(file_name) + r":(\d+)", lambda m: line_label(m[1]), output)
    return [line.rstrip() for line in output.splitlines() if line.strip()]


def facts_of(command):
    verb = command.split()[0]
    output = gdb.execute(
        re.sub(r"@\w+", lambda m: f"{file_name}:{marks[m[0]]}" if m[0] in marks else m[0], command),
        to_string=True,
    )
    if verb in MOVES:
        return [position()]
    if verb in SILENT:
        return []
    return sorted(scrub(output)) if command in UNORDERED else scrub(output)


for setting in (
    "width 0",
    "confirm off",
    "filename-display basename",
    "print entry-values no",
    "breakpoint pending off",
):
    gdb.execute("set " + setting)

with open("facts", "w", buffering=1) as out:
    for line in re.findall(r"^// GDB: (.*)$", text, re.M):
        for command in line.split(" ; "):
            try:
                facts = facts_of(command)
            except gdb.error as error:
                print(f"{command}: {error}")
                facts = ["error"]
            if len(facts) == 1:
                print(f"{command} -> {facts[0]}", file=out)
            elif facts:
                print(f"{command} ->", *facts, sep="\n    ", file=out)
