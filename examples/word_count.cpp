// Prints the five commonest words of the standard input.
#include <algorithm>
#include <cctype>
#include <iostream>
#include <map>
#include <string>
#include <vector>

int main()
{
    std::map<std::string, int> counts;
    for (std::string token; std::cin >> token;) {
        std::string word;
        for (unsigned char c : token) {
            if (std::isalpha(c))
                word += static_cast<char>(std::tolower(c));
        }
        if (!word.empty())
            ++counts[word];
    }

    std::vector<std::pair<std::string, int>> ranking(counts.begin(), counts.end());
    std::stable_sort(ranking.begin(), ranking.end(),
                     [](const auto &a, const auto &b) { return a.second > b.second; });
    ranking.resize(std::min<std::size_t>(ranking.size(), 5));
    for (const auto &[word, count] : ranking)
        std::cout << count << '\t' << word << '\n';
}
