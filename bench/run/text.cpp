// Strings: splitting, joining and edit distances.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

static std::vector<std::string> split(std::string_view text)
{
    std::vector<std::string> words(1);
    for (char c : text) {
        if (c == ' ')
            words.emplace_back();
        else
            words.back() += c;
    }
    return words;
}

static int distance(const std::string &a, const std::string &b)
{
    std::vector<int> row(b.size() + 1), next(row);
    std::iota(row.begin(), row.end(), 0);
    for (size_t i = 0; i < a.size(); i++) {
        next[0] = i + 1;
        for (size_t j = 0; j < b.size(); j++)
            next[j + 1] = std::min({row[j + 1] + 1, next[j] + 1, row[j] + (a[i] != b[j])});
        row.swap(next);
    }
    return row.back();
}

int main()
{
    std::string text;
    for (unsigned long i = 1; i < 2000; i++)
        text += "word" + std::to_string(i * i * i * 2654435761) + ' ';
    long total = 0;
    for (int round = 0; round < 100; round++) {
        auto words = split(text);
        for (auto &word : words)
            total += distance(word, words[round]);
    }
    std::printf("%ld\n", total);
}
