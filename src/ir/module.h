// Symbols, signatures and data: the part of the IR that outlives a function.
#ifndef CHIME_IR_MODULE_H
#define CHIME_IR_MODULE_H

#include "base/map.h"
#include "base/vec.h"

// Integers have no sign; operations do. There is no boolean: a comparison gives an IR_I8 that is
// 0 or 1. Aggregates live in memory.
typedef enum {
    IR_VOID,
    IR_I8,
    IR_I16,
    IR_I32,
    IR_I64,
    IR_I128,
    IR_PTR,
    IR_F32,
    IR_F64,
    IR_F80,  // x87; a store writes 10 bytes
    IR_F128, // IEEE quadruple precision
    IR_V128, // 16 bytes in a vector register: loaded, stored, passed, returned and bit-cast only
    IR_V256, // the same for 32 bytes, and never constant; only LLVM has it
    IR_V512, // likewise
} IrType;

// The size in memory, which is also the natural alignment. On a 32-bit target both may be less.
static inline uint32_t ir_type_size(IrType type)
{
    static const uint8_t sizes[] = {0, 1, 2, 4, 8, 16, 8, 4, 8, 16, 16, 16, 32, 64};
    return sizes[type];
}

static inline bool ir_type_is_integer(IrType type)
{
    return type >= IR_I8 && type <= IR_I128;
}

static inline bool ir_type_is_float(IrType type)
{
    return type >= IR_F32 && type <= IR_F128;
}

// `size` is 1, 2, 4, 8 or 16.
static inline IrType ir_integer_type(uint64_t size)
{
    return (IrType)(IR_I8 + __builtin_ctzll(size));
}

typedef enum {
    IR_PASS_PLAIN,   // in the next free register of its class (two for IR_I128), else on the stack
    IR_PASS_ZEROEXT, // likewise, widened to 32 bits
    IR_PASS_SIGNEXT,
    IR_PASS_SRET,  // the IR_PTR to the result; the back end also returns it where the ABI says so
    IR_PASS_BYVAL, // an IR_PTR to `size` bytes that the call copies onto the stack; in the callee,
                   // the parameter is the address of that copy. With `element`, in a vectorcall,
                   // the bytes travel as such values in the vector registers that are left over

    // Only for assembly and intrinsics. Each is an IR_PTR to `size` bytes, which hold one `element`
    // or else a vector of them.
    IR_PASS_LOADED,   // the operand is the value there
    IR_PASS_STORED,   // no operand: the callee's next result is stored there
    IR_PASS_INDIRECT, // the operand is the address, for an indirect constraint
} IrPassing;

// One scalar piece of a parameter or a result.
typedef struct {
    uint8_t type : 4;    // IrType
    uint8_t element : 4; // IrType
    uint8_t passing : 4; // IrPassing
    bool is_defined : 1; // a hint: no bit of it is indeterminate
    bool is_nonnull : 1; // a hint
    bool is_mask : 1;    // to an intrinsic, this constant or each element is a bit, not a byte
    // Of the memory that it points to. In an IR_PASS_PLAIN they are hints, unless they are 0.
    uint16_t align;
    uint32_t size;
} IrParam;

enum {
    IR_MAX_RESULTS = 4
};

// The IR keeps pointers to signatures, so they must live as long as the module. The signature
// of a call lists every argument, the variadic ones too.
typedef struct {
    const IrParam *params;
    uint32_t param_count;
    uint32_t fixed_count; // if variadic: how many of `params` come before the ellipsis
    bool is_variadic;
    bool is_vectorcall; // on Windows
    bool is_ms_abi;     // the convention of Windows, elsewhere
    uint8_t result_count;
    IrParam results[IR_MAX_RESULTS];
} IrSignature;

typedef enum {
    IR_SYMBOL_FUNCTION,
    IR_SYMBOL_DATA,
    IR_SYMBOL_LABEL, // see ir_label_symbol
    // Only a callee, and not in the module's table: `name` and `constraints` are those of inline
    // assembly, in LLVM's syntax. It cannot throw.
    IR_SYMBOL_ASSEMBLY,
    // Only a callee: `name` is that of one of LLVM's. One that does not start with `llvm.` is an
    // instruction on whole vectors, such as `add`, `icmp sgt`, `sext`, `select` or `shufflevector
    // MASK`; or it is `pack` or `unpack`, between a mask and an integer.
    IR_SYMBOL_INTRINSIC,
} IrSymbolKind;

typedef enum {
    IR_LINK_EXTERNAL,
    IR_LINK_INTERNAL,
    IR_LINK_PRIVATE,  // internal, and left out of the symbol table
    IR_LINK_ONCE,     // inline functions, implicit instantiations: equal in all units, droppable
    IR_LINK_WEAK_ODR, // explicit instantiations: equal in all units, kept
    IR_LINK_WEAK,     // the `weak` attribute; if never defined, its address may be null
    IR_LINK_COMMON,
    IR_LINK_ELSEWHERE, // external; a definition is a hint, and serves only for inlining
} IrLinkage;

typedef enum {
    IR_VISIBILITY_DEFAULT,
    IR_VISIBILITY_HIDDEN,
    IR_VISIBILITY_PROTECTED,
} IrVisibility;

// From general to specific. The back end moves to a more specific model when it can.
typedef enum {
    IR_TLS_NONE,
    IR_TLS_GLOBAL_DYNAMIC,
    IR_TLS_LOCAL_DYNAMIC,
    IR_TLS_INITIAL_EXEC,
    IR_TLS_LOCAL_EXEC,
} IrTlsModel;

// Every field but `kind` and `tls` may change until the back end finishes; `section`, `comdat`
// and `align` count when the symbol is defined. A symbol that is neither defined nor referred to
// does not reach the object file.
typedef struct IrSymbol {
    const char *name;
    const char *section;            // null: the usual one
    const char *target;             // of a function: the text of its `target` attribute, or null
    const char *constraints;        // of an IR_SYMBOL_ASSEMBLY
    struct IrSymbol *comdat;        // the symbol that names its group, often itself; or null
    const IrSignature *signature;   // functions: optional, for back ends that print declarations
    struct IrFunction *inline_body; // see ir/finish.h
    void *owner;                    // the front end's
    uint64_t prefix;                // unless it is 0, the 8 bytes before a function's entry
    uint32_t align;                 // in bytes; 0 in a function: the usual
    uint32_t alias_offset;          // of an alias: from its target
    uint32_t backend_index;         // the back end's
    uint8_t kind;                   // IrSymbolKind
    uint8_t linkage;                // IrLinkage
    uint8_t visibility;             // IrVisibility
    uint8_t tls;                    // IrTlsModel
    bool will_be_defined : 1;       // a promise, which allows shorter code; false is always safe
    bool is_constant : 1;           // data: never written at run time
    bool is_string : 1;             // constant bytes whose address does not matter: may be merged
    bool is_retained : 1;           // survives the linker's garbage collection
    bool is_used : 1;               // survives the optimiser, even if nothing refers to it
    bool is_always_inline : 1;
    bool is_nounwind : 1;
    bool is_noreturn : 1;
    bool is_noinline : 1;
    bool returns_twice : 1;
    bool is_imported : 1; // from a DLL
    bool is_exported : 1;
    bool names_largest_group : 1; // of the copies of its group, the linker keeps the largest
    bool has_call_hooks : 1;      // if the options ask for any
    bool always_has_xray : 1;
    bool never_has_xray : 1;
    bool skips_address_sanitizer : 1;
    bool skips_thread_sanitizer : 1;
    bool skips_stack_protector : 1;
    bool skips_flow_guard : 1;
    bool is_naked : 1;       // it has no prologue and no epilogue
    bool is_indirect : 1;    // an alias of the function that finds it when the program is loaded
    bool realigns_stack : 1; // its callers may have aligned that badly
    bool knows_no_builtins : 1;
    bool has_side_effects : 1; // of an IR_SYMBOL_ASSEMBLY
    // Hints.
    bool is_declared_inline : 1;
    bool is_cold : 1;
    bool has_unimportant_address : 1;
    bool only_reads : 1;               // the `pure` attribute
    bool ignores_memory : 1;           // the `const` attribute
    bool is_replaceable_allocator : 1; // only calls with IR_FLAG_ELIDABLE may be left out
    bool is_needed : 1;                // set by ir_need
    bool is_defined : 1;               // set by the back end
} IrSymbol;

// Stores `symbol - minus + addend` in `size` bytes. `minus` is null except between two labels of
// one function. `size` is 0 for a pointer, which is all that a plain address fits in.
typedef struct {
    uint64_t offset;
    IrSymbol *symbol;
    IrSymbol *minus;
    int64_t addend;
    uint8_t size;
    bool is_image_relative; // 4 bytes, counted from the start of a Windows image
} IrRelocation;

// The initial content of a variable. The back end copies it.
typedef struct {
    uint64_t size;
    const uint8_t *bytes; // `size` of them, or null for all zeros
    const IrRelocation *relocations;
    uint32_t relocation_count;
} IrData;

// For type-based alias analysis: a scalar type, which has no fields and may alias only itself and
// IrModule.alias_types[0], which is `char`; or a record.
typedef struct {
    const char *name;
    VEC(struct IrAliasField) fields; // by rising offset
} IrAliasType;

typedef struct IrAliasField {
    uint32_t type; // index into `alias_types`
    uint64_t offset;
} IrAliasField;

// An access to the scalar `field` inside an object of the type `base`, which may be the same.
typedef struct {
    uint32_t base;
    IrAliasField field;
} IrAliasTag;

// Start one with `IrModule module = {.arena = arena}`.
typedef struct IrModule {
    Arena *arena;
    InternSet symbols;
    VEC(IrSymbol *) needed; // every symbol that emitted code or data refers to, once, in order
    uint32_t next_needed;
    uint32_t private_count;
    VEC(IrAliasType) alias_types;
    VEC(IrAliasTag) alias_tags;       // see IR_LOAD
    bool has_narrow_pointers;         // of 32 bits
    StringList assembly;              // at file scope
    StringList linker_options;        // on Windows, each one whole, as in "/DEFAULTLIB:libcmt.lib"
    bool has_asynchronous_exceptions; // llvm.seh.try.begin and its kin are in use
} IrModule;

// The integer that is as wide as a pointer: for sizes, offsets, and casts of pointers.
static inline IrType ir_word_type(const IrModule *module)
{
    return module->has_narrow_pointers ? IR_I32 : IR_I64;
}

// The one symbol of this name, made external on first use. `name` is copied.
IrSymbol *ir_symbol(IrModule *module, const char *name, IrSymbolKind kind);

// A new private symbol with a name of its own.
IrSymbol *ir_private_symbol(IrModule *module, IrSymbolKind kind);

// Puts the symbol on the work list, unless it has been there. Defining a function or data does
// this for all that the definition refers to, after inlining and without unreachable code.
void ir_need(IrModule *module, IrSymbol *symbol);

// Takes the next symbol from the work list; null when there is none.
IrSymbol *ir_next_needed(IrModule *module);

#endif
