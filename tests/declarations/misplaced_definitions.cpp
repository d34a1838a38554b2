enum class Colour paint(Colour colour) { // error: must use 'enum', not 'enum class'
    switch (colour) {}
}
template <class T, struct Inside { struct Part; Inside() {} } *> struct Outer; // error: a type cannot be defined
template <class> struct Holder {
    template <class> struct Item {};
    union Item {} item; // error: 'Item'
};
Holder<int> holder;
template <class> struct Box {};
enum Box<int> {} boxed; // error: cannot have template arguments
