// The one interface of the back ends: definitions go in one at a time, an object file comes out.
//
// Definitions may come in any order, and may refer to symbols that are defined later or never.
// What a back end cannot compile is reported through `diag`.
#ifndef CHIME_BACKEND_BACKEND_H
#define CHIME_BACKEND_BACKEND_H

#include "base/diag.h"
#include "base/path.h"
#include "debug/graph.h"
#include "ir/function.h"
#include "target/target.h"

typedef enum {
    CODE_STATIC, // for an executable at a fixed address
    CODE_PIE,
    CODE_PIC, // for a shared library
} CodeModel;

typedef enum {
    DEBUG_LEVEL_NONE,
    DEBUG_LEVEL_LINES, // functions, inlined calls and lines
    DEBUG_LEVEL_FULL,
} DebugLevel;

typedef enum {
    BACKEND_OUTPUT_OBJECT,
    BACKEND_OUTPUT_ASSEMBLY,
    BACKEND_OUTPUT_LLVM_TEXT,
    BACKEND_OUTPUT_BITCODE,
} BackendOutput;

typedef enum {
    STACK_PROTECTOR_NONE,
    STACK_PROTECTOR_ARRAYS,
    STACK_PROTECTOR_STRONG,
    STACK_PROTECTOR_ALL,
} StackProtector;

typedef enum {
    LTO_NONE,
    LTO_FULL,
    LTO_THIN,
} LtoKind;

// Where code and data may lie: `-mcmodel=`.
typedef enum {
    RANGE_SMALL,
    RANGE_KERNEL,
    RANGE_MEDIUM,
    RANGE_LARGE,
} AddressRange;

// An attribute of functions, or a flag of the module.
typedef struct {
    const char *name;
    const char *value; // null for an attribute that is a keyword
} LlvmProperty;

typedef VEC(LlvmProperty) LlvmProperties;

// Which functions call `__cyg_profile_func_enter` and `__cyg_profile_func_exit`.
typedef enum {
    CALL_HOOKS_NONE,
    CALL_HOOKS_EVERYWHERE,
    CALL_HOOKS_AFTER_INLINING,
} CallHooks;

typedef struct {
    StackProtector stack_protector;
    bool probe_stack;    // -fstack-clash-protection
    bool guard_branches; // -fcf-protection, with the next
    bool guard_returns;
} Hardening;

// Where a multiplication and an addition may round as one.
typedef enum {
    CONTRACT_EXPRESSIONS,
    CONTRACT_NEVER,
    CONTRACT_ANYWHERE, // as does any greater value
} Contraction;

// What only the LLVM back end can do. A null path asks for no such file.
typedef struct {
    const Target *target;
    const char *features;   // the target's and more, as in "+avx2,-sse4a"
    bool has_huge_function; // set by the back end: only the quick code generator can cope
    char level;             // what follows -O: one of "0123sz"
    BackendOutput output;
    LtoKind lto; // optimises as before a link; an object then holds the bitcode too
    AddressRange address_range;
    LlvmProperties attributes;
    LlvmProperties module_flags;
    bool unrolls;
    bool vectorizes;
    bool vectorizes_straight_code;
    bool keep_frame_pointer;
    bool fast_math;
    Contraction contraction;
    bool strict_float; // the program may change the rounding mode, and test for exceptions
    bool no_builtins;
    bool sanitize_address;
    bool sanitize_thread;
    bool calls_mcount;    // -pg
    bool mcount_is_first; // -mfentry
    CallHooks call_hooks;
    StringList flags;           // for LLVM's own command line
    uint32_t xray_threshold;    // in instructions; 0 turns XRay off
    const char *coverage_notes; // with `coverage_counts`, the two paths for gcov
    const char *coverage_counts;
    const char *profile_generate; // the file to write counts to, or "" for the usual one
    const char *profile_use;
    uint8_t flow_guard;        // on Windows: 1 lists the targets of indirect calls, 2 also checks
    bool guards_continuations; // on Windows: lists where handlers may resume
    StringList linker_directives; // on Windows, for `.drectve`
    const char *init_section;     // on Windows, for dynamic initialisers instead of `.CRT$XCU`
} LlvmOptions;

typedef struct {
    LlvmOptions llvm;
    Hardening hardening;
    CodeModel code_model;
    bool function_sections;
    bool data_sections;
    bool plain_got_relocations;  // for linkers that cannot relax them
    bool omit_unwind_tables;     // in functions that are `is_nounwind` and have no landing pad
    bool accesses_data_directly; // in CODE_STATIC: the program may copy that of a library
    bool never_inlines;          // except where an attribute demands it
    uint32_t function_align;     // the least; may be 0
    IrTlsModel tls_model;        // the most general one to use
    DebugLevel debug_level;
    uint8_t dwarf_version; // 4 or 5; for LLVM also 2 or 3
    PrefixMaps prefix_maps;
    const char *split_debug_path; // where a back end that can do so puts the debug entries; or null
    const char *source_path;      // as given on the command line
    const char *directory;        // where the compiler runs; needed for debug information only
    const char *producer;         // the compiler's name and version
    bool verify_ir;               // check each function, and report a fault as an internal error
    bool dump_ir;                 // print each definition to standard output
} BackendOptions;

typedef struct {
    const uint8_t *bytes;
    size_t size;
} ObjectFile;

enum {
    BACKEND_DEFAULT_PRIORITY = 65535
};

typedef struct Backend Backend;

// For the implementations. Everyone else calls the functions below.
typedef struct {
    void (*define_function)(Backend *backend, IrFunction *f);
    void (*define_data)(Backend *backend, IrSymbol *symbol, const IrData *data);
    void (*define_alias)(Backend *backend, IrSymbol *symbol, IrSymbol *target);
    void (*add_hook)(Backend *backend, IrSymbol *function, bool at_exit, uint32_t priority,
                     IrSymbol *comdat);
    ObjectFile (*finish)(Backend *backend);
    // These two may be null, in a back end that accepts all assembly, or that has `wants_hints`.
    void (*check_assembly)(Backend *backend, const char *text);
    bool (*has_vector_instruction)(const char *name, IrType element, uint64_t size);
} BackendMethods;

struct Backend {
    const BackendMethods *methods;
    BackendOptions options;
    Diagnostics *diag;
    bool wants_hints;       // it optimises, and accepts what the IR calls hints
    const char *lacks;      // once it has met what only LLVM can compile, a phrase for that
    ObjectFile split_debug; // when it has finished: the file for `split_debug_path`, or empty
    IrModule *module;       // made by the back end
    DebugUnit *debug;       // made by the back end, filled by the front end; null without -g
};

// The single-pass back end for x86-64 and ELF. Everything it makes lives in `arena`.
Backend *backend_x64_new(Arena *arena, Diagnostics *diag, const BackendOptions *options);

// The back end for everything else. libLLVM is loaded when it finishes.
Backend *backend_llvm_new(Arena *arena, Diagnostics *diag, const BackendOptions *options);

// Compiles `input`, which is LLVM's text or bitcode, instead of definitions.
ObjectFile backend_llvm_compile(Arena *arena, Diagnostics *diag, const BackendOptions *options,
                                ObjectFile input);

// Whether the symbol is sure to end up in the same executable or library as this unit.
bool backend_is_local(const Backend *backend, const IrSymbol *symbol);

// Defines `f->symbol`. Afterwards `f` is good only for ir_begin_function or ir_free_function.
void backend_define_function(Backend *backend, IrFunction *f);

void backend_define_data(Backend *backend, IrSymbol *symbol, const IrData *data);

// `target` must be defined in this unit, before or after.
void backend_define_alias(Backend *backend, IrSymbol *symbol, IrSymbol *target);

void backend_add_assembly(Backend *backend, const char *text); // at file scope

// Whether an instruction on whole vectors of `size` bytes is worth using; see IR_SYMBOL_INTRINSIC.
bool backend_has_vector_instruction(const Backend *backend, const char *name, IrType element,
                                    uint64_t size);

// Has `function` run when the program starts, or ends. Lower priorities start first. If `comdat`
// is not null, the entry is dropped together with that group.
void backend_add_constructor(Backend *backend, IrSymbol *function, uint32_t priority,
                             IrSymbol *comdat);
void backend_add_destructor(Backend *backend, IrSymbol *function, uint32_t priority);

// The object file's content, which is of no use if an error has been reported. Call it once.
ObjectFile backend_finish(Backend *backend);

#endif
