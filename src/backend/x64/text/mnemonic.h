// From an instruction's name and operands to its bytes, for the common integer and SSE ones.
#ifndef CHIME_BACKEND_X64_TEXT_MNEMONIC_H
#define CHIME_BACKEND_X64_TEXT_MNEMONIC_H

#include "backend/x64/text/reader.h"

enum {
    MOST_ARGUMENTS = 3
};

// An operand as it was written.
typedef struct {
    bool is_immediate;
    unsigned size; // of a register; else 0
    int64_t immediate;
    Operand operand;
} Argument;

// These give false, and add nothing, if they know no such instruction.
bool mnemonic_encode(Assembler *as, Word name, const Argument *arguments, unsigned count);
bool mnemonic_encode_plain(Assembler *as, Word name); // without operands, or a prefix

// What follows `j` or `set`; CC_ALWAYS if it is no condition.
ConditionCode mnemonic_condition(Word name);

#endif
