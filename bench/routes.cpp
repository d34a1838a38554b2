// Containers and algorithms: shortest routes over a small rail map.
#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

struct Route {
    int minutes;
    std::vector<std::string> stops;
};

class Network {
public:
    void connect(const std::string &a, const std::string &b, int minutes)
    {
        links_[a].emplace(b, minutes);
        links_[b].emplace(a, minutes);
    }

    std::optional<Route> fastest(const std::string &from, const std::string &to) const
    {
        using Step = std::tuple<int, std::string, std::string>;
        std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
        std::unordered_map<std::string, std::string> previous;
        for (open.emplace(0, from, ""); !open.empty();) {
            auto [minutes, stop, before] = open.top();
            open.pop();
            if (!previous.try_emplace(stop, before).second)
                continue;
            if (stop == to) {
                Route route{minutes, {}};
                for (std::string at = to; !at.empty(); at = previous.at(at))
                    route.stops.push_back(at);
                std::reverse(route.stops.begin(), route.stops.end());
                return route;
            }
            for (const auto &[next, cost] : links_.at(stop))
                open.emplace(minutes + cost, next, stop);
        }
        return std::nullopt;
    }

    std::set<std::string> stations() const
    {
        std::set<std::string> names;
        std::transform(links_.begin(), links_.end(), std::inserter(names, names.end()),
                       [](const auto &entry) { return entry.first; });
        return names;
    }

private:
    std::unordered_map<std::string, std::map<std::string, int>> links_;
};

int main()
{
    Network network;
    network.connect("Harbour", "Market", 4);
    network.connect("Market", "Castle", 7);
    network.connect("Harbour", "Mill", 3);
    network.connect("Mill", "Castle", 6);
    network.connect("Island", "Lighthouse", 2);

    std::vector<Route> routes;
    for (const auto &station : network.stations()) {
        if (auto route = network.fastest("Harbour", station))
            routes.push_back(std::move(*route));
    }
    std::sort(routes.begin(), routes.end(),
              [](const Route &a, const Route &b) { return a.minutes < b.minutes; });
    for (const auto &[minutes, stops] : routes) {
        auto join = [](std::string all, const std::string &stop) { return all + " " + stop; };
        std::cout << minutes << std::accumulate(stops.begin(), stops.end(), std::string(), join)
                  << '\n';
    }
}
