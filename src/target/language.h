// The options that decide what a source file means.
#ifndef CHIME_TARGET_LANGUAGE_H
#define CHIME_TARGET_LANGUAGE_H

#include "target/sanitizer.h"

typedef enum {
    VISIBILITY_UNSET,
    VISIBILITY_DEFAULT,
    VISIBILITY_PROTECTED,
    VISIBILITY_HIDDEN,
} Visibility;

// How general the pointers to a class's members are, in the Microsoft ABI.
typedef enum {
    INHERITANCE_UNSET,
    INHERITANCE_SINGLE,
    INHERITANCE_MULTIPLE,
    INHERITANCE_VIRTUAL,
    INHERITANCE_UNSPECIFIED,
} Inheritance;

// Which virtual bases get a vtordisp, in the Microsoft ABI.
typedef enum {
    VTORDISP_FOR_OVERRIDES, // `/vd1`
    VTORDISP_NEVER,         // `/vd0`
    VTORDISP_ALWAYS,        // `/vd2`
} VtordispMode;

// What automatic storage holds before it is set: `-ftrivial-auto-var-init=`.
typedef enum {
    FILL_NOTHING,
    FILL_ZERO,
    FILL_PATTERN,
} UnsetFill;

// What Microsoft's `#pragma code_seg` and its relatives choose a section for.
typedef enum {
    SEGMENT_CODE,
    SEGMENT_DATA,
    SEGMENT_CONST,
    SEGMENT_BSS,
    SEGMENT_COUNT,
} Segment;

typedef struct {
    bool cxx;
    uint16_t year; // of the standard, from 1989 for C and 1998 for C++; the drafts count as 2026
    bool gnu;
    bool gnu_keywords;   // `asm`, `inline` and `typeof`
    bool operator_names; // `and`, `or` and their like
    bool char8;
    bool coroutines;
    bool cxa_atexit;              // else static objects are destroyed through `atexit`
    uint8_t flexible_array_level; // -fstrict-flex-arrays=
    bool microsoft;               // its keywords and attributes are known
    bool ms_compatible;           // mistakes that MSVC accepts draw only a warning
    bool late_templates;          // the body of a template sees the declarations that follow it
    bool ms_volatile;             // a volatile load acquires, and a volatile store releases
    bool exports_inlines;         // `dllexport` and `dllimport` on a class reach its inline members
    uint8_t vtordisp;             // a VtordispMode, until a pragma changes it
    uint8_t member_pointers;      // the Inheritance of every class, likewise; 0 if each has its own
    bool trigraphs;
    bool freestanding;
    bool no_builtins; // -fno-builtin: library functions are known only by their `__builtin_` names
    bool gnu_inline;  // `inline` in C means what it did in GNU C89
    bool exceptions;
    bool asynchronous_exceptions; // `/EHa`: handlers and destructors see the processor's faults too
    bool rtti;
    bool eager_bodies;   // parse system headers as fully as the user's files
    bool access_control; // off with -fno-access-control
    bool threadsafe_statics;
    bool sized_deallocation;
    bool aligned_allocation;
    bool common; // C's tentative definitions become common symbols
    bool inlines_hidden;
    bool optimizes; // so the bodies of inline members of `extern template` classes are wanted
    Sanitizers sanitizers;
    UnsetFill unset_fill;
    bool loose_aliasing;    // -fno-strict-aliasing
    bool overflow_wraps;    // -fwrapv, -fno-strict-overflow
    bool keeps_null_checks; // -fno-delete-null-pointer-checks
    uint32_t ms_version;    // as in _MSC_FULL_VER; 0 if chime does not stand in for MSVC
    uint32_t gnu_version;   // 40201 for GCC 4.2.1; 0 if chime does not stand in for GCC
    Visibility visibility;
    uint32_t template_depth;
    uint32_t constexpr_depth;
    uint32_t constexpr_steps;
} Language;

// The defaults for a value of `-std=`. False if there is no such standard.
bool language_for_standard(const char *standard, Language *lang);

// VISIBILITY_UNSET if there is none of that name.
Visibility visibility_named(const char *name);

#endif
