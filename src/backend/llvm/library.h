// Running libLLVM, which is loaded only when a job needs it, through its C API.
#ifndef CHIME_BACKEND_LLVM_LIBRARY_H
#define CHIME_BACKEND_LLVM_LIBRARY_H

#include "backend/backend.h"

// Parses, checks, optimises and emits a module. `input` is text or bitcode, and is chime's own
// work if `is_generated`. The result is empty after an error.
ObjectFile llvm_run(Arena *arena, Diagnostics *diag, const BackendOptions *options,
                    ObjectFile input, bool is_generated);

// Each line of inline assembly ends with this comment and a SourceLoc. The assembler quotes the
// line that it rejects, which so leads back to the statement.
#define LLVM_ASSEMBLY_MARKER " // asm at "

// How LLVM describes the sizes and alignments of the target.
const char *llvm_data_layout(const Target *target);

static inline bool llvm_optimises(const LlvmOptions *options)
{
    return options->level != '0';
}

#endif
