"""Compares two builds: the C++ symbols that they define, and their tables word by word.

Usage: tables.py OBJECT,OBJECT... OBJECT,OBJECT...

The objects are ELF or COFF. Exits with status 1 if they differ. One may lack what no unit has to
emit: in ELF a VTT, constructor or destructor that is weak, and in COFF a COMDAT that nothing uses.
"""

import re
import struct
import sys
from pathlib import Path

SYMBOL_TABLE = 2
RELOCATIONS = 4
LOCAL = 0
WEAK = 2
COFF_EXTERNAL = 2
COFF_COMDAT = 0x1000


def read_elf(data: bytes) -> tuple[dict[str, list[str]], set[str]]:
    """Gives each symbol with the words of its table, if any, and the names that are optional."""
    (start,) = struct.unpack_from("<Q", data, 0x28)
    (count,) = struct.unpack_from("<H", data, 0x3C)
    sections = [struct.unpack_from("<IIQQQQII", data, start + 64 * i) for i in range(count)]
    contents = [data[section[4] : section[4] + section[5]] for section in sections]

    table = next(i for i, section in enumerate(sections) if section[1] == SYMBOL_TABLE)
    strings = contents[sections[table][6]]
    symbols = [
        (strings[name : strings.index(0, name)].decode(), section, value, size, info >> 4)
        for name, info, _, section, value, size in struct.iter_unpack("<IBBHQQ", contents[table])
    ]
    # A complete-object destructor may stand for the base-object one that equals it.
    targets = {
        (section[7], offset): f"{symbols[info >> 32][0].replace('D2Ev', 'D1Ev')}+{addend}"
        for section, content in zip(sections, contents, strict=True)
        if section[1] == RELOCATIONS
        for offset, info, addend in struct.iter_unpack("<QQq", content)
    }
    tables: dict[str, list[str]] = {}
    optional = set()
    for name, section, value, size, binding in symbols:
        if section and binding != LOCAL and name.startswith("_Z"):
            tables[name] = []
        if section and name.startswith(("_ZTV", "_ZTT", "_ZTC", "_ZTI")):
            words = struct.iter_unpack("<q", contents[section][value : value + size])
            tables[name] = [
                targets.get((section, value + 8 * i), str(word)) for i, (word,) in enumerate(words)
            ]
        if binding == WEAK and re.match(r"_ZT[TC]|_ZN.*[CD][12]Ev$", name):
            optional.add(name)
    return tables, optional


def read_coff(data: bytes) -> tuple[dict[str, list[str]], set[str]]:
    """Each table has a section of its own."""
    _, section_count, _, start, count = struct.unpack_from("<HHIII", data)
    strings = data[start + 18 * count :]
    symbols = {}
    index = 0
    while index < count:
        name, _, section, _, kind, extras = struct.unpack_from("<8sIHHBB", data, start + 18 * index)
        if name.startswith(bytes(4)):
            name = strings[int.from_bytes(name[4:], "little") :]
        symbols[index] = (name.partition(b"\0")[0].decode(), section, kind)
        index += 1 + extras

    contents = []
    referenced = set()
    for number in range(section_count):
        header = struct.unpack_from("<IIIIHHI", data, 36 + 40 * number)
        size, content, relocations, _, used, _, flags = header
        entries = list(struct.iter_unpack("<IIH", data[relocations : relocations + 10 * used]))
        targets = [f"{offset}: {symbols[target][0]}" for offset, target, _ in entries]
        contents.append(([data[content : content + size].rstrip(b"\0").hex(), *targets], flags))
        if not data.startswith((b".pdata", b".xdata"), 20 + 40 * number):
            referenced |= {symbols[target][0] for _, target, _ in entries}

    tables = {}
    optional = set()
    for name, section, kind in symbols.values():
        if 0 < section <= section_count and kind == COFF_EXTERNAL and name.startswith("?"):
            words, flags = contents[section - 1]
            tables[name] = words if name.startswith(("??_7", "??_8", "??_R")) else []
            if flags & COFF_COMDAT and name not in referenced:
                optional.add(name)
    return tables, optional


def read_tables(paths: str) -> tuple[dict[str, list[str]], set[str]]:
    tables: dict[str, list[str]] = {}
    required = set()
    for path in paths.split(","):
        data = Path(path).read_bytes()
        own, optional = read_elf(data) if data.startswith(b"\x7fELF") else read_coff(data)
        tables |= own
        required |= own.keys() - optional
    return tables, tables.keys() - required


def main() -> None:
    (first, first_optional), (second, second_optional) = map(read_tables, sys.argv[1:])
    names = (first.keys() - first_optional) | (second.keys() - second_optional)
    names |= first.keys() & second.keys()
    different = sorted(name for name in names if first.get(name) != second.get(name))
    for name in different:
        print(name, first.get(name), second.get(name), sep="\n    ", file=sys.stderr)
    sys.exit(1 if different or not names else 0)


main()
