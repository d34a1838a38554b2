// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

#include "no such file.h" //!

#include //!

#include <stddef.h //!

#if 1 //!
int n;

#endif //!

#else //!

#if 1
#else
#else //!
#endif

#if 0
#else
#elif 1 //!
#endif

#if //!
#endif

#if 1 + //!
#endif

#if 1 / 0 //!
#endif

#if 1.5 //!
#endif

#if "a" //!
#endif

#if defined( //!
#endif

#if UNDEFINED(3) //!
#endif

#if sizeof(int) == 4 //!
#endif

#ifdef //!
#endif

#define //!

#define 3 4 //!

#define defined 1 //!

#define F(a, a) a //!

#define F(a b) a //!

#define F(a) #b //!

#define F(a) ## a //!

#define F(a) a ## //!

#define F(a, b) a + b
int n = F(1); //!

#define F(a) a
int n = F(1, 2); //!

#define F(a) a
int n = F(1; //!

#define JOIN(a, b) a##b
int n = 1 JOIN(+, -) 2; //!

#error stop //!

#inclde <stddef.h> //!

#line many //!

#undef //!

#define and && //!

_Pragma(once) //!
