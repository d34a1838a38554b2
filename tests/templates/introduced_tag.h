#pragma GCC system_header
namespace yaml {
template <class T> struct HasWriter { using Writer = void (*)(class Output &, T &); };
template <class T> struct HasReader { struct Input *input; };
template <class T> struct HasTag { using Tagged = HasReader<struct Tag>; };
template <class T> struct Traits { using Writer = void (*)(Output &, T &); };
class Output { public: int written = 3; };
}
