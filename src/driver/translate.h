// The compiler proper: tokens to an object file.
#ifndef CHIME_DRIVER_TRANSLATE_H
#define CHIME_DRIVER_TRANSLATE_H

#include "backend/backend.h"
#include "driver/timer.h"
#include "lex/preprocessor.h"

typedef struct {
    const LiteralContext *context;
    const TokenStream *tokens;
    const BackendOptions *backend; // null if the unit is only to be checked
    const char *llvm_reason;       // why the options rule out the single-pass back end, or null
    bool is_verbose;
    bool dumps_tree;
    Timer *timer;
} Translation;

FeatureQueries translation_queries(void);

// The result is of no use if an error has been reported.
ObjectFile translate(const Translation *translation, ObjectFile *split_debug);

#endif
