// Before C++11 a destructor has no implicit exception specification, in either declaration.
// RUN: $CXX $OPT -std=c++98 "$SRC" -o t && ./t
struct Thrower {
    virtual ~Thrower();
};
Thrower::~Thrower() { throw 0; }

int main()
{
    try {
        Thrower thrower;
    } catch (int status) {
        return status;
    }
    return 1;
}
