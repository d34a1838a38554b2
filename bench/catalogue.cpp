// A catalogue that is stored as JSON, with nlohmann/json.
#include <nlohmann/json.hpp>

#include <iostream>
#include <map>
#include <optional>
#include <vector>

struct Book {
    std::string title;
    int year = 0;
    std::vector<std::string> subjects;
    std::map<std::string, double> prices;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Book, title, year, subjects, prices)

int main()
{
    using nlohmann::json;
    json shelf = json::parse(
        R"([{"title": "Tides", "year": 1987, "subjects": ["sea"], "prices": {"EUR": 12.5}}])");
    shelf.push_back(Book{"Bells", 2004, {"music", "metal"}, {{"EUR", 30}, {"GBP", 26}}});
    const json before = shelf;
    shelf["/0/prices/EUR"_json_pointer] = 14;
    for (const Book &book : shelf.get<std::vector<Book>>())
        std::cout << book.title << ' ' << book.prices.at("EUR") << '\n';
    std::cout << json::diff(before, shelf).dump(2) << '\n';
    return json::from_cbor(json::to_cbor(shelf)) != shelf;
}
