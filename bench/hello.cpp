// The cost of <iostream> alone.
#include <iostream>

int main()
{
    std::cout << "Hello, world" << std::endl;
}
