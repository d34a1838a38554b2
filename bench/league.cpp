// A league table, with C++20's ranges, concepts and comparisons.
// FLAGS: -std=c++20
#include <algorithm>
#include <compare>
#include <concepts>
#include <iostream>
#include <map>
#include <ranges>
#include <span>
#include <string>
#include <vector>

struct Match {
    std::string home, away;
    int home_goals, away_goals;
};

struct Standing {
    int points = 0, difference = 0;
    auto operator<=>(const Standing &) const = default;
};

template <std::ranges::input_range Range>
    requires std::convertible_to<std::ranges::range_value_t<Range>, std::string>
void print(Range &&lines)
{
    for (const std::string &line : lines)
        std::cout << line << '\n';
}

static std::map<std::string, Standing> standings(std::span<const Match> matches)
{
    std::map<std::string, Standing> table;
    auto add = [&](const std::string &team, int margin) {
        table[team].points += margin > 0 ? 3 : margin == 0;
        table[team].difference += margin;
    };
    for (const auto &[home, away, home_goals, away_goals] : matches) {
        add(home, home_goals - away_goals);
        add(away, away_goals - home_goals);
    }
    return table;
}

int main()
{
    namespace views = std::views;
    using Row = std::pair<std::string, Standing>;
    const Match matches[] = {
        {"Ash", "Birch", 2, 1}, {"Birch", "Cedar", 0, 0}, {"Cedar", "Ash", 3, 1}};
    const auto table = standings(matches);
    std::vector<Row> rows(table.begin(), table.end());
    std::ranges::sort(rows, std::greater{}, &Row::second);
    print(rows | views::filter([](const Row &row) { return row.second.points > 1; }) |
          views::transform(
              [](const Row &row) { return row.first + ' ' + std::to_string(row.second.points); }));
    print(rows | views::reverse | views::keys | views::take(1));
}
