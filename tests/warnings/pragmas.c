// RUN: "$DIR/compare.sh" -Wall
#define QUIETLY(code)                                                                              \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wunused\"") code         \
    _Pragma("clang diagnostic pop")

void in_macro(void)
{
    QUIETLY(int quiet;)
    int loud; // warning: unused-variable
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmost"
#pragma GCC diagnostic warning "-Wunused-parameter"
static void by_group(int parameter) { int quiet; } // warning: unused-parameter
#pragma GCC diagnostic pop

void after(int parameter) { int loud; } // warning: unused-variable

static void aliased(void) {}
void alias(void) __attribute__((alias("aliased")));

static int callback(void) { return 1; }
#include "system.h"
