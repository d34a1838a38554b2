#include "base/spelling.h"

#include <stdbool.h>

enum {
    LONGEST_WORD = 80
};

static size_t least(size_t left, size_t right)
{
    return left < right ? left : right;
}

size_t edit_distance(const char *left, size_t left_length, const char *right, size_t right_length)
{
    if (left_length > LONGEST_WORD || right_length > LONGEST_WORD)
        return LONGEST_WORD;
    size_t rows[3][LONGEST_WORD + 1];
    for (size_t i = 0; i <= left_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        row[0] = i;
        for (size_t j = 1; j <= right_length; j++) {
            row[j] = row[j - 1] + 1;
            if (i)
                row[j] = least(row[j],
                               least(above[j] + 1, above[j - 1] + (left[i - 1] != right[j - 1])));
            bool is_swap =
                i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1];
            if (is_swap)
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[left_length % 3][right_length];
}
