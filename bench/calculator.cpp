// Variants, smart pointers, std::function and exceptions: a prefix-notation calculator.
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <variant>

struct Node;
struct Call {
    std::function<double(double, double)> function;
    std::unique_ptr<Node> left, right;
};
struct Node {
    std::variant<double, std::string, Call> content;
};

template <class... Handlers> struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers> Overloaded(Handlers...) -> Overloaded<Handlers...>;

std::unique_ptr<Node> parse(std::istream &input)
{
    static const std::map<std::string, std::function<double(double, double)>> functions = {
        {"+", std::plus<>()},
        {"*", std::multiplies<>()},
        {"^", [](double base, double power) { return std::pow(base, power); }},
    };
    std::string word;
    if (!(input >> word))
        throw std::runtime_error("an operand is missing");
    if (auto found = functions.find(word); found != functions.end())
        return std::make_unique<Node>(Node{Call{found->second, parse(input), parse(input)}});
    if (double number; std::istringstream(word) >> number)
        return std::make_unique<Node>(Node{number});
    return std::make_unique<Node>(Node{word});
}

double evaluate(const Node &node, const std::shared_ptr<std::map<std::string, double>> &variables)
{
    return std::visit(Overloaded{
                          [](double number) { return number; },
                          [&](const std::string &name) { return variables->at(name); },
                          [&](const Call &call) {
                              return call.function(evaluate(*call.left, variables),
                                                   evaluate(*call.right, variables));
                          },
                      },
                      node.content);
}

int main()
{
    auto variables = std::make_shared<std::map<std::string, double>>();
    (*variables)["x"] = 1.5;
    for (const char *text : {"+ 1 * x 4", "^ 2 + x x", "* 2"}) {
        try {
            std::istringstream input(text);
            double value = evaluate(*parse(input), variables);
            std::cout << std::setw(10) << text << " = " << std::fixed << value << '\n';
        } catch (const std::exception &error) {
            std::cout << text << ": " << error.what() << '\n';
        }
    }
}
