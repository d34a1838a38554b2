// RUN: $CC $OPT -w "$SRC" -o program && ./program
struct Row {
    int first[2], last : 4;
};
struct Table {
    struct Row row;
};

// After a range, the list goes on in its last element only.
struct Row rows[] = {[0 ... 2].first[1] = 4, 5};

int main(void)
{
    // A designator overrides only its own part of an earlier value.
    const struct Row *source = &rows[2];
    struct Table copied = {*source, .row.first[0] = 7};
    struct Table literal = {.row = (struct Row){{1, 2}, 3}, .row.last = 6};
    return !(rows[0].first[1] == 4 && !rows[1].last && rows[2].last == 5 &&
             copied.row.first[0] == 7 && copied.row.first[1] == 4 && copied.row.last == 5 &&
             literal.row.first[1] == 2 && literal.row.last == 6);
}
