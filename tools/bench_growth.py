"""Measure how time and memory grow with the input, and print a Markdown table."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bench import FLAGS, Cost, measure

GROWTH = 10


class Shape(NamedTuple):
    size: int  # how many the smaller input has
    source: Callable[[int], str]


def repeat(line: str, count: int) -> str:
    return "".join(line.replace("#", str(index)) + "\n" for index in range(count))


SHAPES = {
    "functions": Shape(2000, lambda n: repeat("int f#(int x) { return x + #; }", n)),
    "overloads, each called": Shape(
        1000,
        lambda n: repeat("struct S# {}; int f(S#) { return #; } int g#() { return f(S#()); }", n),
    ),
    "overloaded templates, each called": Shape(
        500,
        lambda n: (
            "template <int> struct Tag {};\n"
            + repeat("template <class T> int f(Tag<#>, T) { return #; }", n)
            + repeat("int g#() { return f(Tag<#>(), 0); }", n)
        ),
    ),
    "overloaded members, each called": Shape(
        1000,
        lambda n: (
            repeat("struct S# {};", n)
            + "struct V {\n"
            + repeat("int f(const S# *) { return #; }", n)
            + "};\n"
            + repeat("int g#(V &v, S# *s) { return v.f(s); }", n)
        ),
    ),
    "overloaded operators, each called": Shape(
        1000,
        lambda n: repeat(
            "enum E# {}; bool operator+(E#, E#); bool g#(E# e) { return e + e; }",
            n,
        ),
    ),
    "members": Shape(
        1000,
        lambda n: (
            "struct S {\n"
            + repeat("int a# = #; int m#() { return a#; }", n)
            + "};\nS s; S t = s; bool same(S &a) { return &(a = t) == &s; }"
        ),
    ),
    "virtual functions": Shape(
        500,
        lambda n: (
            "struct B {\n"
            + repeat("virtual int m#() { return #; }", n)
            + "};\nstruct D : B {\n"
            + repeat("int m#() override { return 0; }", n)
            + "};\nD d;"
        ),
    ),
    "cases": Shape(
        4000,
        lambda n: "int f(int x) { switch (x) {\n" + repeat("case #1: return #;", n) + "} throw; }",
    ),
    "initialisers": Shape(
        10000,
        lambda n: "struct P { int a; const char *b; } p[] = {\n" + repeat('{#, "x#"},', n) + "};",
    ),
    "locals with destructors": Shape(
        1000,
        lambda n: "struct D { ~D(); }; void g(); void f() {\n" + repeat("D d#; g();", n) + "}",
    ),
    "instantiations": Shape(
        1000,
        lambda n: (
            "template <int N> struct T { int f() { return N; } friend void h(T) {} };\n"
            + "template <int N> int g() { h(T<N>()); return T<N>().f(); }\n"
            + repeat("int v# = g<#>();", n)
        ),
    ),
    "specialisations, each used": Shape(
        1000,
        lambda n: (
            "template <int, class> struct T; template <int> int f();\n"
            + repeat("template <class U> struct T<#, U> {}; T<#, int> t#;", n)
            + repeat("template <> int f<#>() { return #; }", n)
        ),
    ),
}


def least_cost(chime: str, source: str, runs: int) -> Cost:
    with tempfile.TemporaryDirectory() as work:
        path = Path(work, "unit.cpp")
        path.write_text(source)
        return min(measure([chime, *FLAGS, str(path), "-o", f"{work}/unit.o"]) for _ in range(runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chime", help="the chime++ to measure")
    parser.add_argument("--only", default="", help="a part of the names of the rows to measure")
    parser.add_argument("--runs", type=int, default=7, help="for each input; the fastest counts")
    arguments = parser.parse_args()

    print("| Input | Count | Time | Ten times as many | Growth in time | Growth in memory |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, shape in SHAPES.items():
        if arguments.only not in name:
            continue
        small, large = (
            least_cost(arguments.chime, shape.source(count), arguments.runs)
            for count in (shape.size, GROWTH * shape.size)
        )
        print(
            f"| {name} | {shape.size:,} | {small.seconds:.3f} s | {large.seconds:.3f} s "
            f"| {large.seconds / small.seconds:.1f} | {large.mebibytes / small.mebibytes:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
