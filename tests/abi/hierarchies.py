"""Prints a program of random class hierarchies: hierarchies.py ABI SEED COUNT.

The program prints each class's layout, and what virtual calls, member pointers and casts give
through each of its unambiguous bases, also during construction. -DLIBRARY selects the member
functions, and -DMAIN the rest, so that two compilers can each build half.
"""

import random
import sys
from collections import Counter
from dataclasses import dataclass, field

PRELUDE = """extern "C" int printf(const char *, ...);
struct Pad { virtual void pad() {} long pad_data; };
struct R0 { int id = 7; };
struct R1 : Pad, R0 {};
struct R2 : virtual R1 { long more; };
struct R3 : R2 {};
extern R3 result;
extern const void *origin; // the object being tried
void at(const char *name, const void *object, const void *part);
#ifdef _MSC_VER
#define OVERLAPS [[msvc::no_unique_address]]
#define EMPTY_BASES __declspec(empty_bases)
#else
#define OVERLAPS [[no_unique_address]]
#define EMPTY_BASES
#endif
"""
LIBRARY_PRELUDE = """R3 result;
const void *origin;
void at(const char *name, const void *object, const void *part) {
    printf("%s@%d ", name, (int)((const char *)part - (const char *)object));
}"""
MAIN_PRELUDE = """static unsigned char before[1 << 20];
static void remember(const void *object, unsigned size) { __builtin_memcpy(before, object, size); }
static void show_change(const void *object, unsigned size) {
    for (unsigned i = 0; i < size; i++) {
        unsigned changed = before[i] ^ ((const unsigned char *)object)[i];
        if (changed) printf("bit %u.%x ", i, changed);
    }
}"""
CLASSES_IN_HIERARCHY = 8
SCALARS = ["char", "short", "int", "long", "long double", "bool"]
BIT_FIELDS = {"unsigned char": 8, "unsigned short": 16, "unsigned": 32, "unsigned long long": 64}
FUNCTIONS = ["f()", "f(int)", "g()", "covariant()"]


@dataclass(eq=False)
class Class:
    name: str
    bases: list[tuple["Class", bool]] = field(default_factory=list)
    # For each function: how often it has been overridden, and the class of a covariant result.
    visible: dict[str, tuple[int, int]] = field(default_factory=dict)
    declared: list[str] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    bit_fields: list[str] = field(default_factory=list)
    has_constructor: bool = False
    has_destructor: bool = False

    def virtual_bases(self) -> list["Class"]:
        found = []
        for base, is_virtual in self.bases:
            found += base.virtual_bases() + [base] * is_virtual
        return list(dict.fromkeys(found))

    def embedded(self) -> list["Class"]:
        return [self] + [c for base, virtual in self.bases if not virtual for c in base.embedded()]

    def unambiguous(self) -> list["Class"]:
        counts = Counter(c for root in [self, *self.virtual_bases()] for c in root.embedded())
        return [c for c, count in counts.items() if count == 1]

    def result(self, function: str) -> str:
        return f"R{self.visible[function][1]} *" if function == "covariant()" else "void "


def choose_functions(rng: random.Random, cls: Class, share: float) -> None:
    for function in rng.sample(FUNCTIONS, len(FUNCTIONS)):
        inherited = [base.visible[function] for base, _ in cls.bases if function in base.visible]
        overrides = max((count for count, _ in inherited), default=-1)
        level = max((level for _, level in inherited), default=0)
        may_be_ambiguous = len(inherited) > 1 and overrides > 0
        if may_be_ambiguous or rng.random() < share:
            cls.declared.append(function)
            cls.visible[function] = (overrides + 1, min(3, level + rng.choice([0, 0, 1, 2])))
        elif inherited:
            cls.visible[function] = (overrides, level)


def make_field(rng: random.Random, cls: Class, name: str, earlier: list[Class]) -> str:
    kind = rng.random()
    if kind < 0.35:
        type_name = rng.choice(list(BIT_FIELDS))
        width = rng.randint(1, BIT_FIELDS[type_name])
        if rng.random() < 0.25:
            return f"{type_name} : {rng.choice([0, width])};"
        cls.bit_fields.append(name)
        return f"{type_name} {name} : {width};"
    cls.fields.append(name)
    if kind < 0.6 and earlier:
        overlap = "OVERLAPS " * (rng.random() < 0.5)
        return f"{overlap}{rng.choice(earlier[:4]).name} {name}{rng.choice(['', '', '', '[2]'])};"
    attribute = rng.choice([""] * 8 + [" __attribute__((packed))", " __attribute__((aligned(8)))"])
    return f"{rng.choice(SCALARS)} {name}{attribute};"


def under_pragmas(rng: random.Random, text: str) -> str:
    """Only the Microsoft ABI knows the second one."""
    for pragma, values in ("pack", [1, 2, 4, 8]), ("vtordisp", [0, 2]):
        if rng.random() < 0.12:
            text = f"#pragma {pragma}(push, {rng.choice(values)})\n{text}\n#pragma {pragma}(pop)"
    return text


def may_clash(first: Class, second: Class) -> bool:
    """Microsoft has no table for a virtual base whose results two ways adjust differently."""
    levels = [cls.visible.get("covariant()", (0, 0))[1] for cls in (first, second)]
    shared = set(first.virtual_bases()) & set(second.virtual_bases())
    return all(levels) and any("covariant()" in base.visible for base in shared)


def define(rng: random.Random, cls: Class, earlier: list[Class], dynamic: bool, abi: str) -> str:
    for base in rng.sample(earlier, min(len(earlier), rng.choice([0, 1, 1, 2, 2, 3]))):
        if abi != "microsoft" or not any(may_clash(base, other) for other, _ in cls.bases):
            cls.bases.append((base, rng.random() < (0.5 if dynamic else 0.15)))
    choose_functions(rng, cls, 0.3 if dynamic else 0)
    count = rng.choice([0, 0, 0, 1, 2, 4])
    members = [make_field(rng, cls, f"{cls.name}_{i}", earlier) for i in range(count)]
    members += [f"virtual {cls.result(function)}{function};" for function in cls.declared]
    cls.has_constructor = rng.random() < (0.75 if dynamic else 0.5)
    cls.has_destructor = dynamic and rng.random() < 0.25
    members += [f"{cls.name}();"] * cls.has_constructor
    members += [f"virtual ~{cls.name}();"] * cls.has_destructor

    bases = ", ".join("virtual " * virtual + base.name for base, virtual in cls.bases)
    attribute = rng.choice([""] * 9 + ["[[gnu::packed]] ", "alignas(16) ", "EMPTY_BASES "])
    head = f"struct {attribute}{cls.name}{' : ' * bool(bases)}{bases}"
    return under_pragmas(rng, f"{head} {{ {' '.join(members)} }};")


def calls(cls: Class, pointer: str) -> str:
    text = ""
    for base in cls.unambiguous():
        for function in base.declared:
            call = f"static_cast<{base.name} *>({pointer})->{function.replace('int', '0')}"
            text += f' at("", &result, {call});' if function == "covariant()" else f" {call};"
    return text


def member_functions(cls: Class) -> list[str]:
    lines = []
    for function in cls.declared:
        tail = " return &result;" * (function == "covariant()")
        body = f'at("{cls.name}::{function}", origin, this);{tail}'
        lines.append(f"{cls.result(function)}{cls.name}::{function} {{ {body} }}")
    if cls.has_constructor:
        lines.append(f"{cls.name}::{cls.name}() {{{calls(cls, 'this')} }}")
    if cls.has_destructor:
        lines.append(f"{cls.name}::~{cls.name}() {{{calls(cls, 'this')} }}")
    return lines


def report(cls: Class) -> str:
    name = cls.name
    text = f'static void report_{name}() {{ printf("\\n{name} %d %d ", (int)sizeof({name}), '
    text += f"(int)alignof({name})); {name} o = (origin = &o, {name}());"
    for base in cls.unambiguous():
        text += f' at("{base.name}", &o, static_cast<{base.name} *>(&o));'
        if base.visible:
            text += f' printf("%d ", dynamic_cast<{name} *>(({base.name} *)&o) == &o);'
        if "g()" in base.declared and base in cls.embedded():
            text += f" {{ void ({name}::*method)() = &{base.name}::g; (o.*method)(); }}"
    for member in cls.fields:
        text += f' at("{member}", &o, &o.{member});'
    for member in cls.bit_fields:
        text += f" o.{member} = 0; remember(&o, sizeof o); o.{member} = 1;"
        text += " show_change(&o, sizeof o);"
    return text + calls(cls, "&o") + " }"


def main() -> None:
    abi, seed, count = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    classes: list[Class] = []
    print(PRELUDE)
    # A hierarchy depends on its own number alone, so one that fails can be made by itself.
    for number in range(seed, seed + count):
        rng = random.Random(number)
        earlier: list[Class] = []
        for index in range(CLASSES_IN_HIERARCHY):
            cls = Class(f"C{number}_{index}")
            print(define(rng, cls, earlier, number % 3 != 0, abi))
            earlier.append(cls)
        classes += earlier
    functions = (line for cls in classes for line in member_functions(cls))
    print("#ifdef LIBRARY", LIBRARY_PRELUDE, *functions, "#endif", sep="\n")
    print("#ifdef MAIN", MAIN_PRELUDE, *map(report, classes), sep="\n")
    print("int main() {", *(f"report_{cls.name}();" for cls in classes), "}\n#endif")


main()
