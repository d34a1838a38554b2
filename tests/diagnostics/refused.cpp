// A declaration with a mistake draws one error. Its uses draw none, and its body is still read.
void bad_parameter(Unknown a, int b) // error: unknown type name 'Unknown'
{
    a.anything();
    b = "text"; // error: cannot convert
}

struct Number {
    Missing operator+(Number); // error: unknown type name 'Missing'
    explicit void reset();     // error: 'explicit' can only be applied
    void scale(Absent)         // error: unknown type name 'Absent'
    {
        undeclared(); // error: use of undeclared identifier 'undeclared'
    }
    void print();
};

void Number::print() override {} // error: can only be specified inside the class

void uses(Number n)
{
    bad_parameter(1, 2);
    n + n;
    n.reset();
    n.scale(2);
    int *p = 3; // error: cannot convert
}

void overloaded(int);
void overloaded(Lacking); // error: unknown type name 'Lacking'

int counter;
counter = 2; // error: a statement cannot stand outside a function

template <class T> struct Box { static int count; };
int Box<U>::count = 0; // error: use of undeclared identifier 'U'
