// RUN: $CXX $OPT "$SRC" -o program && ./program
// The body of a library's class template declares classes in its namespace.
#include "introduced_tag.h"

yaml::Input *input;
namespace yaml { Tag *tag; }

static_assert(__is_same(yaml::Traits<int>::Writer, yaml::HasWriter<int>::Writer));
static_assert(__is_same(decltype(yaml::HasReader<int>::input), decltype(input)));
static_assert(__is_same(yaml::HasTag<int>::Tagged, yaml::HasReader<yaml::Tag>));

int main()
{
    yaml::Traits<int>::Writer write = [](yaml::Output &output, int &n) { n = output.written; };
    yaml::Output output;
    int n = 0;
    write(output, n);
    return n != 3;
}
