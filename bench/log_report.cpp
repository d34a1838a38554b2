// Regular expressions, paths and streams: totals from a web server's log.
#include <filesystem>
#include <iomanip>
#include <iostream>
#include <map>
#include <regex>
#include <sstream>
#include <string>

int main()
{
    std::istringstream log("GET /index.html 200 5120\n"
                           "GET /images/../logo.png 200 20480\n"
                           "POST /form.html 500 0\n"
                           "not a request\n"
                           "GET /about.html 200 1024\n");
    const std::regex request(R"((GET|POST) (\S+) (\d{3}) (\d+))");
    std::map<std::filesystem::path, long> bytes;
    for (std::string line; std::getline(log, line);) {
        std::smatch match;
        if (!std::regex_match(line, match, request))
            std::cout << "skipped: " << std::quoted(line) << '\n';
        else if (match[3] == "200")
            bytes[std::filesystem::path(match.str(2)).lexically_normal().extension()] +=
                std::stol(match[4]);
    }
    for (const auto &[extension, total] : bytes)
        std::cout << std::left << std::setw(8) << extension.string() << total << '\n';
}
