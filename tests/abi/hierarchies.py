"""Prints a program of random class hierarchies for a seed.

The program prints each class's layout, and what virtual calls and casts give through each of its
unambiguous bases, also during construction. -DLIBRARY selects the member functions, and -DMAIN the
rest, so that two compilers can each build half.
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
#define AT(object, part) (long)((char *)(part) - (char *)&(object))
#ifdef _MSC_VER
#define OVERLAPS [[msvc::no_unique_address]]
#else
#define OVERLAPS [[no_unique_address]]
#endif
"""
SCALARS = ["char", "short", "int", "long", "long double", "bool"]
BIT_FIELDS = {"unsigned char": 8, "unsigned short": 16, "unsigned": 32, "unsigned long long": 64}
FUNCTIONS = ["f", "g", "h", "covariant"]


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
        return f"R{self.visible[function][1]} *" if function == "covariant" else "void "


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
    if kind < 0.25:
        type_name = rng.choice(list(BIT_FIELDS))
        width = rng.randint(0, BIT_FIELDS[type_name])
        if width == 0 or rng.random() < 0.2:
            return f"{type_name} : {width};"
        cls.bit_fields.append(name)
        return f"{type_name} {name} : {width};"
    cls.fields.append(name)
    if kind < 0.55 and earlier:
        overlap = "OVERLAPS " * (rng.random() < 0.5)
        return f"{overlap}{rng.choice(earlier[:4]).name} {name}{rng.choice(['', '', '', '[2]'])};"
    attribute = rng.choice([""] * 8 + [" __attribute__((packed))", " __attribute__((aligned(8)))"])
    return f"{rng.choice(SCALARS)} {name}{attribute};"


def define(rng: random.Random, cls: Class, earlier: list[Class], dynamic: bool) -> str:
    for base in rng.sample(earlier, min(len(earlier), rng.choice([0, 1, 1, 2, 2, 3]))):
        cls.bases.append((base, rng.random() < (0.5 if dynamic else 0.1)))
    choose_functions(rng, cls, 0.3 if dynamic else 0)
    count = rng.choice([0, 0, 0, 1, 2, 4])
    members = [make_field(rng, cls, f"{cls.name}_{i}", earlier) for i in range(count)]
    members += [f"virtual {cls.result(function)}{function}();" for function in cls.declared]
    cls.has_constructor = dynamic or rng.random() < 0.5
    cls.has_destructor = dynamic and rng.random() < 0.3
    members += [f"{cls.name}();"] * cls.has_constructor
    members += [f"virtual ~{cls.name}();"] * cls.has_destructor

    bases = ", ".join("virtual " * virtual + base.name for base, virtual in cls.bases)
    attribute = "" if dynamic else rng.choice([""] * 6 + ["[[gnu::packed]] ", "alignas(16) "])
    text = f"struct {attribute}{cls.name}{' : ' * bool(bases)}{bases} {{ {' '.join(members)} }};"
    if not dynamic and rng.random() < 0.15:
        return f"#pragma pack(push, {rng.choice([1, 2, 4])})\n{text}\n#pragma pack(pop)"
    return text


def calls(cls: Class, pointer: str) -> str:
    text = ""
    for base in cls.unambiguous():
        for function in base.declared:
            call = f"static_cast<{base.name} *>({pointer})->{function}()"
            text += f' printf("%d ", {call}->id);' if function == "covariant" else f" {call};"
    return text


def member_functions(cls: Class) -> list[str]:
    lines = []
    where = "(long)((char *)this - (char *)dynamic_cast<void *>(this))"
    for function in cls.declared:
        tail = " return &result;" * (function == "covariant")
        body = f'printf("{cls.name}::{function}@%ld ", {where});{tail}'
        lines.append(f"{cls.result(function)}{cls.name}::{function}() {{ {body} }}")
    if cls.has_constructor:
        lines.append(f"{cls.name}::{cls.name}() {{{calls(cls, 'this')} }}")
    if cls.has_destructor:
        lines.append(f"{cls.name}::~{cls.name}() {{{calls(cls, 'this')} }}")
    return lines


def report(cls: Class) -> str:
    name = cls.name
    text = f'static void report_{name}() {{ printf("\\n{name} %zu %zu ", sizeof({name}), '
    text += f"alignof({name})); {name} o;"
    for base in cls.unambiguous():
        text += f' printf("{base.name}@%ld ", AT(o, static_cast<{base.name} *>(&o)));'
        if base.visible:
            text += f' printf("%d ", dynamic_cast<{name} *>(({base.name} *)&o) == &o);'
    for member in cls.fields:
        text += f' printf("{member}@%ld ", AT(o, &o.{member}));'
    for member in cls.bit_fields:
        text += f" o.{member} = 0; {{ Snapshot<{name}> before(o); o.{member} = 1; }}"
    return text + calls(cls, "&o") + " }"


SNAPSHOT = """template <class T> struct Snapshot {
    const unsigned char *now;
    unsigned char then[sizeof(T)];
    Snapshot(T &object) : now((unsigned char *)&object) { __builtin_memcpy(then, now, sizeof(T)); }
    ~Snapshot() {
        for (unsigned i = 0; i < sizeof(T); i++)
            if (now[i] != then[i]) printf("bit %u.%x ", i, now[i] ^ then[i]);
    }
};"""


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    classes: list[Class] = []
    print(PRELUDE)
    for family in range(6):
        earlier: list[Class] = []
        for index in range(8):
            cls = Class(f"C{family}{index}")
            print(define(rng, cls, earlier, dynamic=family % 2 == 0))
            earlier.append(cls)
        classes += earlier
    print("#ifdef LIBRARY\nR3 result;")
    print("\n".join(line for cls in classes for line in member_functions(cls)))
    print("#endif\n#ifdef MAIN", SNAPSHOT, *map(report, classes), sep="\n")
    print("int main() {", *(f"report_{cls.name}();" for cls in classes), "}\n#endif")


main()
