#!/usr/bin/env python3
"""Print what a PDB says about some names, without the record numbers and addresses that
compilers may choose freely.

usage: pdb-facts.py FILE NAME...           types, functions and variables
       pdb-facts.py FILE --lines FUNCTION  the source lines that have code
"""

import re
import subprocess
import sys

pdb, *names = sys.argv[1:]


def dump(option: str) -> str:
    return subprocess.run(
        ["llvm-pdbutil-19", "dump", option, pdb], check=True, capture_output=True, text=True
    ).stdout


def records(option: str) -> list[tuple[str, str, str]]:
    """(number, kind, text) of each record."""
    parts = re.split(r"^ *(\w+) \| (\w+) \[size = \d+\]", dump(option), flags=re.M)[1:]
    return list(zip(parts[0::3], parts[1::3], parts[2::3], strict=False))


def find(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    return match.group(1) if match else ""


TYPES = {int(number, 16): (kind, text) for number, kind, text in records("--types")}
TYPE = r"(0x\w+(?: \([^)]*\))?)"


def spell(reference: str) -> str:
    number = int(reference.split()[0], 16)
    if number not in TYPES:
        return find(r"\((.*)\)", reference)
    kind, text = TYPES[number]
    if kind == "LF_POINTER":
        return spell(find("referent = " + TYPE, text)) + ("&" if "mode = ref" in text else "*")
    if kind == "LF_MODIFIER":
        return find(r"modifiers = (.*)", text) + " " + spell(find("referent = " + TYPE, text))
    if kind == "LF_ARRAY":
        return (
            spell(find("element type: " + TYPE, text))
            + "["
            + find(r"size: (\d+)", text)
            + " bytes]"
        )
    if kind == "LF_BITFIELD":
        return (
            spell(find("type = " + TYPE, text))
            + " bits "
            + find(r"bit offset = (\d+)", text)
            + "+"
            + find(r"# bits = (\d+)", text)
        )
    return find("`(.*?)`", text)


def describe_type(name: str) -> None:
    for kind, text in TYPES.values():
        if (
            kind not in ("LF_STRUCTURE", "LF_CLASS", "LF_UNION", "LF_ENUM")
            or find("`(.*?)`", text) != name
            or "forward ref" in text
        ):
            continue
        print(
            kind, name, find(r"sizeof (\d+)", text) or spell(find("underlying type: " + TYPE, text))
        )
        members = []
        for field in TYPES[int(find(r"field list: (0x\w+)", text), 16)][1].split("- LF_")[1:]:
            if field.startswith("MEMBER"):
                members.append(
                    " ".join(
                        [
                            find("`(.*?)`", field),
                            "at",
                            find(r"offset = (\d+)", field),
                            spell(find("Type = " + TYPE, field)),
                        ]
                    )
                )
            elif field.startswith("BCLASS"):
                members.append(
                    "base "
                    + spell(find("type = " + TYPE, field))
                    + " at "
                    + find(r"offset = (\d+)", field)
                )
            elif field.startswith("VBCLASS"):
                members.append(
                    "virtual base "
                    + spell(find("base = " + TYPE, field))
                    + " index "
                    + find(r"vtable index = (\d+)", field)
                )
            elif field.startswith("ENUMERATE"):
                members.append(find(r"\[(.*)\]", field))
            elif field.startswith("ONEMETHOD") and "virtual" in field:
                members.append(find(r"((?:intro )?virtual)", field) + " " + find("`(.*?)`", field))
        print("".join(f"  {member}\n" for member in members), end="")
        return


def describe_symbol(name: str, symbols: list[tuple[str, str, str]]) -> None:
    facts = set()
    for _, kind, text in symbols:
        if find("`(.*?)`", text) != name:
            continue
        if kind in ("S_GPROC32", "S_LPROC32"):
            facts.add(f"{kind} {name}")
        elif kind in ("S_GDATA32", "S_LDATA32", "S_GTHREAD32", "S_LTHREAD32"):
            facts.add(f"{kind} {name}: " + spell(find("type ?= ?" + TYPE, text)))
        elif kind in ("S_LOCAL", "S_REGREL32", "S_BPREL32", "S_REGISTER"):
            facts.add(f"local {name}: " + spell(find("type ?= ?" + TYPE, text)))
    print("".join(f"{fact}\n" for fact in sorted(facts)), end="")


def describe_lines(function: str) -> None:
    text = next(
        t
        for _, kind, t in records("--symbols")
        if kind.endswith("PROC32") and find("`(.*?)`", t) == function
    )
    start, size = int(find(r"addr = \d+:(\d+)", text)), int(find(r"code size = (\d+)", text))
    rows = re.findall(r"(\d+) +([0-9A-F]{8}) ", dump("-l"))
    print(
        function,
        "lines",
        *sorted({int(line) for line, address in rows if 0 <= int(address, 16) - start < size}),
    )


if names[0] == "--lines":
    describe_lines(names[1])
else:
    all_symbols = records("--symbols") + records("--globals")
    for wanted in names:
        describe_type(wanted)
        describe_symbol(wanted, all_symbols)
