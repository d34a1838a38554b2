// Of `throw()` and `noexcept`, the one on the definition counts.
// RUN: $CXX -std=c++14 $OPT -w "$SRC" -o t && ./t && ./t unexpected
#include <cstdlib>
#include <exception>

void terminates() throw();
void terminates() noexcept { throw 1; }

void is_unexpected() noexcept;
void is_unexpected() throw() { throw 1; }

static void pass() { std::_Exit(0); }

int main(int count, char **)
{
    if (count > 1) {
        std::set_unexpected(pass);
        is_unexpected();
    }
    std::set_unexpected(std::abort);
    std::set_terminate(pass);
    terminates();
    return 1;
}
