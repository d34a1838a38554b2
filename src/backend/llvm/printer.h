// What the files that print LLVM IR share.
//
// A function's body is printed when it is defined. Everything that names a linkage waits for the
// end of the unit, since symbols may change until then.
#ifndef CHIME_BACKEND_LLVM_PRINTER_H
#define CHIME_BACKEND_LLVM_PRINTER_H

#include "backend/llvm/library.h"
#include "base/text.h"

typedef VEC(uint32_t) MetadataList;

// What is known about a symbol, at `backend_index`.
typedef struct {
    IrSymbol *symbol;
    const IrSignature *signature; // of its definition, or else of a call
    const char *body;             // from after the parameters and attributes
    IrData *data;
    IrSymbol *target;   // of an alias; or the function that holds a label
    IrBlock block;      // of a label
    MetadataList debug; // the variables that it holds
    bool is_thunk;
    bool is_huge;
    bool shares_frame; // outlined code finds its slots by their offsets
    bool has_comdat_line;
} LlvmSymbol;

typedef struct {
    IrSymbol *function;
    IrSymbol *comdat;
    uint32_t priority;
} LlvmHook;

typedef VEC(LlvmHook) LlvmHooks;

typedef struct {
    Backend base;
    Arena *arena;
    const Target *target;
    VEC(LlvmSymbol) symbols;
    LlvmHooks constructors;
    LlvmHooks destructors;

    Text metadata;
    uint32_t metadata_count;
    MetadataList alias_types; // for each of the module's, once it is used
    MetadataList alias_tags;

    uint32_t debug_unit;
    Map debug_files;
    VEC(DebugNode *) debug_nodes; // those that have a number, in that order
    Map defined_functions;        // the nodes of the functions that have code
    MetadataList debug_globals;
    MetadataList debug_retained;
} Llvm;

// --- text.c

// Appends `format`, in which `~` and a letter stand for the next argument:
//   u  uint32_t       U  uint64_t       I  int64_t
//   s  a string       q  a string, quoted and escaped
//   t  an IrType      @  an IrSymbol *, by name
void llvm_put(Text *out, const char *format, ...);

// Takes one such letter and its argument, for other formatters.
void llvm_put_argument(Text *out, char letter, va_list *arguments);

void llvm_put_quoted(Text *out, const void *bytes, size_t size);

// A parameter's or result's attributes, each after a space.
void llvm_put_attributes(Text *out, IrParam param);

// A `__vectorcall` aggregate is an address in the IR, and a struct for LLVM. A function receives it
// as %s<value>, and keeps it in a slot.
static inline bool llvm_is_aggregate(IrParam param)
{
    return param.passing == IR_PASS_BYVAL && param.element != IR_VOID;
}
void llvm_put_aggregate_type(Text *out, IrParam param);

// With its attributes.
void llvm_put_result_type(Text *out, const IrSignature *signature);
void llvm_put_bare_result_type(Text *out, const IrSignature *signature);

// --- module.c

// The pointer is good until the next call.
LlvmSymbol *llvm_symbol(Llvm *llvm, IrSymbol *symbol);

static inline uint32_t llvm_new_metadata(Llvm *llvm)
{
    return ++llvm->metadata_count;
}

// --- linkage.c

// From the linkage to the model of thread-local storage, each after a space.
void llvm_put_linkage(const Llvm *llvm, Text *out, const IrSymbol *symbol);

// The section, group and alignment, each after `separator`. Unless `family` is null, a definition
// gets a section of its own, whose name starts so.
void llvm_put_placement(Llvm *llvm, Text *out, const IrSymbol *symbol, const char *separator,
                        const char *family);

static inline bool llvm_has_comdat(const IrSymbol *symbol)
{
    return symbol->comdat && symbol->is_defined && symbol->linkage != IR_LINK_ELSEWHERE;
}

static inline const char *llvm_address_attribute(const IrSymbol *symbol)
{
    return symbol->is_string || symbol->has_unimportant_address ? " unnamed_addr" : "";
}

// --- prototype.c and data.c. Each prints a whole declaration or definition.

void llvm_print_function(Llvm *llvm, Text *out, const LlvmSymbol *function);
void llvm_print_variable(Llvm *llvm, Text *out, const LlvmSymbol *variable);
void llvm_print_alias(Llvm *llvm, Text *out, const LlvmSymbol *alias);

// --- function.c

// From the personality to the closing brace.
const char *llvm_print_body(Llvm *llvm, IrFunction *f);

// --- debug.c

// The node's number. It is printed at the end, when the graph is complete.
uint32_t llvm_debug_node(Llvm *llvm, DebugNode *node);

// The same for a function that has code, out of line or inlined.
uint32_t llvm_debug_function(Llvm *llvm, DebugNode *function);

// Appends a DILocation in `scope`, which was inlined at metadata `inlined_at` unless that is 0.
void llvm_put_location(Llvm *llvm, Text *out, SourceLoc loc, DebugNode *scope, uint32_t inlined_at);

// Adds the nodes to `llvm->metadata`, and tells the symbols of variables about theirs.
void llvm_finish_debug(Llvm *llvm);

#endif
