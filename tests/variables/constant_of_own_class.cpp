// RUN: $CXX $OPT "$SRC" -o program && ./program
// A static member that is `constexpr` only where it is defined, beside one that is so in its class.
template <class T> struct Length {
    T metres = 2;
    static const Length unit;
    static constexpr T scale = 3;
};
template <class T> inline constexpr Length<T> Length<T>::unit;
template <class T> constexpr T Length<T>::scale;

struct Angle {
    int degrees = 90;
    static const Angle right, plain;
    static constexpr int turn = 360;
};
inline constexpr Angle Angle::right;
constexpr Angle Angle::plain;
constexpr int Angle::turn;
static_assert(Angle::right.degrees + Angle::plain.degrees == Angle::turn / 2);

int main()
{
    const Angle *volatile angle = &Angle::right;
    const Length<int> *volatile length = &Length<int>::unit;
    const int *volatile scale = &Length<int>::scale;
    return !(angle->degrees == 90 && length->metres == 2 && *scale == 3);
}
