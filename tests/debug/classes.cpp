// Methods by qualified name, "this", bases, the dynamic type of an object, and calls from the debugger.
// RUN: $CXX $OPT -O0 -g -std=c++17 "$SRC" -o t -pthread
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// GDB: set print object on ; set print vtbl off
// GDB: break geo::Square::Square ; break geo::Square::area ; break geo::scale(double) ; break geo::Point::operator+= ; break geo::Square::~Square
// GDB: run ; print side
// GDB: continue ; print side_ ; print this->id ; print origin ; print weight ; bt
// GDB: up ; whatis shape ; whatis named ; print named->side_ ; print named->name ; print named->weight
// GDB: continue ; info args ; continue ; print *this ; print by ; delete 2 3 4
// GDB: break @stop ; continue ; print square.area() ; print shape->area() ; print geo::scale(4) ; print geo::scale(0.5)
// GDB: print p.dot(p) ; print geo::Point::at(3) ; print field ; print p.*field ; print ref.y ; whatis moved ; ptype geo::Point
// GDB: continue ; print side_
namespace geo {
struct Point {
  int x, y;
  int dot(Point other) const { return x * other.x + y * other.y; }
  static Point at(int v) { return {v, -v}; }
  void operator+=(int by) {
    x += by; // @add
  }
};
struct Thing { int weight = 9; virtual ~Thing() {} };
struct Named : virtual Thing { const char *name = "tile"; };
struct Shape : virtual Thing { int id = 7; Point origin{1, 2}; virtual int area() const = 0; };
class Square : public Named, public Shape {
  int side_;
public:
  explicit Square(int side) : side_(side) {} // @constructor
  ~Square();
  int area() const override;
};
Square::~Square() { side_ = 0; } // @destructor
int Square::area() const {
  return side_ * side_; // @area
}
int scale(int v) { return v * 10; }
double scale(double v) {
  return v * 3; // @scale
}
}

int measure(const geo::Shape &shape, geo::Named *named) {
  return shape.area() + 1; // @measure
}

int main() {
  geo::Square square(6);
  geo::Shape *shape = &square;
  int sum = measure(square, &square); // @main
  sum += geo::scale(2) + geo::scale(1.5);
  geo::Point p = geo::Point::at(2), &ref = p, &&moved = geo::Point{5, 6};
  p += 3;
  int geo::Point::*field = &geo::Point::y;
  sum += p.dot(moved);
  return sum == 0; // @stop
}
