# -fno-rtti and -fno-exceptions: macros, rejected constructs, and what is left out of the object.
. "$TESTS/driver/lib.sh"
for flags in "" -fno-rtti -fno-exceptions "-fno-rtti -fno-exceptions -frtti -fexceptions"; do
  echo "[$flags]" $(for name in __GXX_RTTI __cpp_rtti __EXCEPTIONS __cpp_exceptions; do macro $name $CXX -x c++ $flags; done)
done
cat >shape.cpp <<'END'
extern "C" int puts(const char *);
struct Shape { virtual void draw(); };
struct Box : Shape { void draw() override; };
struct Guard { ~Guard() { puts("guard"); } };
void Shape::draw() { puts("shape"); }
void Box::draw() { puts("box"); }
void show(Shape &shape) { Guard guard; shape.draw(); }
#if defined CAST
Box *down(Shape *shape) { return dynamic_cast<Box *>(shape); }
#elif defined THROW
void fail() { throw 1; }
#endif
int main() { Box box; show(box); }
END
for flags in "" -fno-rtti -fno-exceptions; do
  $CXX $flags -c shape.cpp
  $CXX shape.o -o t
  echo "[$flags] $(./t | words)"
  shows "  type information" _ZTI3Box nm shape.o
  shows "  personality routine" __gxx_personality_v0 nm shape.o
  outcome "  dynamic_cast" $CXX $flags -fsyntax-only -DCAST shape.cpp
  outcome "  throw" $CXX $flags -fsyntax-only -DTHROW shape.cpp
done

# Exceptions still work without RTTI, and C code runs its cleanups for them only under -fexceptions.
cat >middle.c <<'END'
int puts(const char *);
static void leave(int *unused) { puts("cleanup"); }
void middle(void (*call)(void)) { __attribute__((cleanup(leave))) int scope = 0; call(); }
END
cat >outer.cpp <<'END'
extern "C" { int puts(const char *); void middle(void (*)()); }
struct Error {};
static void fail() { throw Error(); }
int main() { try { middle(fail); } catch (Error &) { puts("caught"); } }
END
for flags in "" -fexceptions; do
  $CC $flags -c middle.c
  $CXX -fno-rtti outer.cpp middle.o -o t
  echo "C [$flags] $(./t | words)"
done
