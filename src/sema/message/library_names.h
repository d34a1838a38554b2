// Which standard header declares a well-known name.
#ifndef CHIME_SEMA_MESSAGE_LIBRARY_NAMES_H
#define CHIME_SEMA_MESSAGE_LIBRARY_NAMES_H

#include <stdbool.h>

typedef enum {
    LIBRARY_C,     // `<NAME.h>`, and in C++ `<cNAME>` too, which also has its names in `std`
    LIBRARY_POSIX, // `<NAME.h>`
    LIBRARY_CXX,   // `<NAME>`, in `std`
} Library;

typedef struct {
    const char *header; // NAME
    Library library;
    int year;          // of the first C++ standard that has the names, or 0
    const char *names; // each with a space on both sides
} LibraryNames;

// Null if the name is not listed.
const LibraryNames *library_names_find(const char *name, bool is_cxx);

#endif
