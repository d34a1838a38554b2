struct S {};
namespace n {
friend S; // error: outside of class
}
class C { friend S; };
