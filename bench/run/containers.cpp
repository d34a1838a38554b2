// Sorting, hashing and trees from the standard library.
#include <algorithm>
#include <cstdio>
#include <map>
#include <queue>
#include <random>
#include <unordered_map>
#include <vector>

int main()
{
    std::mt19937 random(1);
    unsigned long total = 0;
    for (int round = 0; round < 20; round++) {
        std::vector<std::pair<unsigned, int>> items;
        for (int i = 0; i < 50000; i++)
            items.emplace_back(random() % 20000, i);
        std::unordered_map<unsigned, int> counts;
        std::map<unsigned, int> last;
        std::priority_queue<int> queue;
        for (auto [key, position] : items) {
            counts[key]++;
            last[key % 512] = position;
            queue.push(key);
        }
        std::sort(items.begin(), items.end());
        for (; !queue.empty(); queue.pop())
            total += counts[queue.top()];
        total += items[100].second + last.begin()->second;
    }
    std::printf("%lu\n", total);
}
