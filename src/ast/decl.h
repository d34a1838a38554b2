// Declarations: one node for each entity, however often it is declared.
#ifndef CHIME_AST_DECL_H
#define CHIME_AST_DECL_H

#include "ast/spelling.h"
#include "base/source.h"
#include "base/vec.h"
#include "target/language.h"

typedef struct Expr Expr;
typedef struct Stmt Stmt;
typedef struct Value Value;
typedef VEC(Decl *) DeclVec;

typedef enum {
    DECL_NAMESPACE,       // space; the global one has no parent
    DECL_NAMESPACE_ALIAS, // target
    DECL_TYPEDEF,         // type
    DECL_CLASS,           // cls
    DECL_ENUM,            // enumeration
    DECL_ENUMERATOR,      // value
    DECL_VARIABLE,        // var: also parameters and static members
    DECL_FIELD,           // field
    DECL_FUNCTION,        // fn
    DECL_TEMPLATE,        // tmpl
    DECL_LABEL,           //
    DECL_BINDING,         // binding: the glvalue that a structured binding stands for
    DECL_TEMPLATE_PARAM,  // param; inside sema
    DECL_PACK,            // elements: a function parameter pack or a captured one; inside sema
    DECL_PROPERTY,        // property: Microsoft's `__declspec(property)`; inside sema
    DECL_USING,           // a using-declaration in a template; inside sema
} DeclKind;

typedef enum {
    ACCESS_PUBLIC,
    ACCESS_PROTECTED,
    ACCESS_PRIVATE,
} Access;

// Where a specialisation, or a member of one, gets its definition.
typedef enum {
    ORIGIN_ORDINARY,    // no template is involved
    ORIGIN_IMPLICIT,    // instantiated on demand
    ORIGIN_SPECIALIZED, // `template <>`
    ORIGIN_EXTERN,      // `extern template`
    ORIGIN_EXPLICIT,    // `template`
} Origin;

typedef enum {
    ATTR_PACKED = 1 << 0,
    ATTR_NO_UNIQUE_ADDRESS = 1 << 1,
    ATTR_NORETURN = 1 << 2,
    ATTR_NOTHROW = 1 << 3,
    ATTR_USED = 1 << 4,
    ATTR_UNUSED = 1 << 5,
    ATTR_WEAK = 1 << 6,
    ATTR_WEAKREF = 1 << 7, // of `alias`
    ATTR_ALWAYS_INLINE = 1 << 8,
    ATTR_NOINLINE = 1 << 9,
    ATTR_GNU_INLINE = 1 << 10,
    ATTR_CONSTRUCTOR = 1 << 11,
    ATTR_DESTRUCTOR = 1 << 12,
    ATTR_DEPRECATED = 1 << 13,
    ATTR_NODISCARD = 1 << 14,
    ATTR_RETURNS_TWICE = 1 << 15,
    ATTR_TRANSPARENT_UNION = 1 << 16,
    ATTR_NODEBUG = 1 << 17,
    ATTR_NO_INSTANTIATION = 1 << 18, // exclude_from_explicit_instantiation
    ATTR_INTERNAL_LINKAGE = 1 << 19,
    ATTR_ALWAYS_XRAY = 1 << 20,
    ATTR_NEVER_XRAY = 1 << 21,
    ATTR_NO_CALL_HOOKS = 1 << 22, // no_instrument_function
    ATTR_UNINITIALIZED = 1 << 23,
    ATTR_PURE = 1 << 24,
    ATTR_CONST = 1 << 25,
    ATTR_COLD = 1 << 26,
    ATTR_MAY_ALIAS = 1 << 27,
    ATTR_TRIVIAL_ABI = 1 << 28,
    ATTR_WEAK_IMPORT = 1 << 29, // weak unless the unit defines it
    ATTR_RETAIN = 1 << 30,      // the linker keeps it although nothing refers to it
} AttributeFlag;

// Attributes about a function's or variable's code and symbol.
typedef enum {
    CODE_NAKED = 1 << 0,
    CODE_INDIRECT = 1 << 1, // `ifunc`: `alias` names the resolver
    CODE_NO_STACK_PROTECTOR = 1 << 2,
    CODE_REALIGNS_STACK = 1 << 3, // force_align_arg_pointer
    CODE_NO_BUILTINS = 1 << 4,
    CODE_NO_DESTROY = 1 << 5,
    CODE_OVERLOADABLE = 1 << 6,  // it is overloaded and mangled as in C++
    CODE_NO_FLOW_GUARD = 1 << 7, // __declspec(guard(nocf))
    CODE_COMMON = 1 << 8,        // as under -fcommon
    CODE_NOT_COMMON = 1 << 9,
} CodeTrait;

// Attributes of the Microsoft target.
typedef enum {
    DECLSPEC_DLLIMPORT = 1 << 0,
    DECLSPEC_DLLEXPORT = 1 << 1,
    DECLSPEC_SELECTANY = 1 << 2,
    DECLSPEC_EMPTY_BASES = 1 << 3,
    DECLSPEC_NOVTABLE = 1 << 4,
    DECLSPEC_VECTORCALL = 1 << 5,
    DECLSPEC_MS_ABI = 1 << 6, // only for other targets
    // A base's `dllimport` or `dllexport` is that of a derived class.
    DECLSPEC_FROM_DERIVED = 1 << 7,
} Declspec;

typedef enum {
    FORMAT_NONE,
    FORMAT_PRINTF,
    FORMAT_SCANF,
    FORMAT_OTHER,
} FormatFamily;

// The `format` attribute, with its numbers as written.
typedef struct {
    uint8_t family;
    uint8_t string;
    uint8_t first_value; // 0 if the function takes a `va_list`
} FormatSignature;

typedef struct {
    uint32_t flags;
    uint32_t align;    // 0 if none was asked for
    uint32_t priority; // of `constructor`, `destructor` or `init_priority`; 0 if none
    Visibility visibility;
    uint8_t declspecs;         // Declspec
    uint16_t code_traits;      // CodeTrait
    bool has_other_convention; // such as `regparm`, by which chime cannot call it
    bool is_ms_struct;         // its fields are placed by Microsoft's rules, on another target
    FormatSignature format;
    uint8_t translated_argument; // the number in `format_arg`, or 0
    struct Syn *deprecation;     // for sema: the attribute, from whichever declaration has it
    SanitizerSet unsanitized;
    // `nonnull` and `returns_nonnull`, kept only if a sanitizer checks them.
    SourceLoc nonnull_loc;
    SourceLoc nonnull_result_loc;
    uint64_t nonnull_parameters; // a bit for each; the last stands for all the rest
    const char *asm_name;
    const char *section;
    const char *const *segments; // what the pragmas name, by Segment; `section` comes first
    const char *guid;            // of a type; or the value of a variable that `__uuidof` made
    const char *alias;
    const char *target; // the text of the `target` attribute, such as "avx2,fma"
    Decl *cleanup;
    VEC(Ident *) abi_tags;
} Attributes;

// One entry of the list of what a name means in a scope, newest first. A list never changes once
// it is made, so its head is a snapshot of the scope.
typedef struct Found {
    Decl *decl;
    struct Found *next;
    uint32_t order; // the TokenIndex from which it is visible
    uint8_t access; // in this scope, which a using-declaration can change
    bool by_using;  // brought in by a using-declaration
    bool is_local;  // a function declared in a block
    bool is_stored; // in a scope's table, unlike an entry that lookup copied
} Found;

typedef struct {
    Decl *target;
    uint32_t order;
} UsingDirective;

typedef VEC(UsingDirective) DirectiveVec;

typedef struct {
    Map names; // Ident to Found; also holds the members of its inline namespaces
    DirectiveVec directives;
    DeclVec imports; // namespace aliases, and what using-declarations name; for debuggers
    Decl *unnamed;
    struct Scope *inner;
    uint32_t search_index; // for lookup: its place in the list that it joined last
} NamespaceDecl;

typedef struct {
    Decl *cls;
    SourceLoc loc;
    uint8_t access;
    bool is_virtual;
} Base;

typedef enum {
    TAG_STRUCT,
    TAG_CLASS,
    TAG_UNION,
    TAG_ENUM,
} Tag;

typedef enum {
    STATE_DECLARED,
    STATE_DEFINING,
    STATE_COMPLETE,
} DefinitionState;

typedef struct {
    uint8_t tag;
    uint8_t state;
    uint8_t pack;            // `#pragma pack` in bytes, or 0
    uint8_t defaulted_count; // how many of its last template arguments are known to be the defaults
    uint8_t inheritance;     // Inheritance, for the Microsoft ABI
    uint8_t imposed_inheritance; // by an option or a pragma; it counts once a model is needed
    uint8_t vtordisp_mode;
    bool declares_structor : 1; // the user declared a constructor or destructor
    bool is_adding_base : 1;    // so what it inherits is not known yet
    bool is_closure : 1;
    bool is_anonymous : 1; // an anonymous union or struct, whose object is `holder`
    // Set when the class is completed.
    bool is_polymorphic : 1;
    bool is_abstract : 1;
    bool is_empty : 1;
    bool is_layout_pod : 1;        // a C++03 POD, whose tail padding is never reused
    bool passes_in_registers : 1;  // trivial for the purposes of calls
    bool returns_in_registers : 1; // by the rule of the Microsoft ABI
    bool has_trivial_destructor : 1;
    bool is_vtable_used : 1; // sema has marked every function in its vtables as used

    VEC(Base) bases;
    DeclVec virtual_bases; // direct and indirect, in the order of construction
    DeclVec fields;        // with unnamed bit-fields and anonymous members
    DeclVec virtuals;      // those it declares, in order; implicit ones last
    DeclVec members;       // the other members made so far; a specialisation makes most on demand
    Decl *destructor;      // set and marked as used wherever a non-trivial one is needed
    Decl *holder;
    Decl *typedef_name;  // its name for linkage purposes, if it has none of its own
    Decl *call_operator; // of a closure: a function or a template
    Decl *context;       // of a closure in an initialiser: the variable, field or parameter

    // Of a class thrown under the Microsoft ABI, or its base: the EXPR_CONSTRUCT that copies it for
    // a handler, whose first argument is to be replaced. Null if the copy is trivial or impossible.
    Expr *exception_copy;
    // Of an exported class: its default construction, if that takes arguments.
    Expr *default_closure;

    Map names;                // Ident to Found
    Map slots;                // the `slot` of each of its `virtuals` to that function
    Map virtual_base_indexes; // each of its `virtual_bases` to its index there, a uint32_t
    struct Scope *inner;
    struct ClassFacts *facts;     // sema/class
    struct ClassPattern *source;  // sema: the body of a class in a template
    struct Instance *instance;    // sema: which members of its pattern it has declared
    struct ClassLayout *layout;   // abi
    struct VtableLayout *vtables; // abi
} ClassDecl;

typedef struct {
    Type *underlying;
    Type *promoted;
    DeclVec enumerators;
    Decl *typedef_name;
    Map names;
    uint8_t state;
    bool is_scoped;
    bool is_fixed;
} EnumDecl;

typedef enum {
    STORAGE_AUTOMATIC,
    STORAGE_STATIC,
    STORAGE_THREAD,
} Storage;

typedef struct {
    uint8_t storage;
    bool is_parameter : 1;
    bool is_defined : 1;       // this unit holds a definition
    bool is_array_bound : 1;   // the hidden count of a variable-length array
    bool is_tentative : 1;     // C's `int x;`
    bool is_gnu_thread : 1;    // `__thread` or `_Thread_local`: never dynamically initialised
    bool is_result_object : 1; // every `return` in its scope returns it: build it in the result
    bool is_evaluated : 1;     // `value` has been tried
    bool is_evaluating : 1;
    bool is_initializing : 1;
    bool is_pending : 1; // its initialiser is still to be instantiated
    bool is_merged : 1;  // inline, but units of C++14 would expect this one to define it
    uint32_t index;      // of a parameter
    // Null if nothing runs.
    Expr *init;
    // The constant value, if any. A defined static or thread variable is initialised dynamically
    // if, and only if, it has `init` and no `value`.
    Value *value;
    Decl *extended_by; // for a temporary whose life a variable extends; `number` tells them apart
    DeclVec *bindings; // of the unnamed variable of a structured binding
    Term *argument;    // of the object that a template parameter of class type names
} VariableDecl;

typedef struct {
    uint32_t index; // in the class's `fields`
    uint32_t width;
    bool is_bit_field;
    bool is_mutable;
    bool has_default;
    Expr *init;     // the default member initialiser, once it is needed
    Decl *captured; // in a closure: the variable, or null for `this`
} FieldDecl;

typedef enum {
    FUNCTION_ORDINARY,
    FUNCTION_CONSTRUCTOR,
    FUNCTION_DESTRUCTOR,
    FUNCTION_CONVERSION,
    FUNCTION_GUIDE,
} FunctionKind;

typedef enum {
    SPECIAL_NONE,
    SPECIAL_DEFAULT_CONSTRUCTOR,
    SPECIAL_COPY_CONSTRUCTOR,
    SPECIAL_MOVE_CONSTRUCTOR,
    SPECIAL_COPY_ASSIGNMENT,
    SPECIAL_MOVE_ASSIGNMENT,
    SPECIAL_DESTRUCTOR,
} Special;

// One step of a constructor. The list is complete and in the order of execution; a subobject for
// which nothing runs, now or on unwinding, may be missing.
typedef struct {
    // A virtual or direct base; or the class itself, in a delegating constructor.
    Decl *cls;
    bool is_virtual;
    bool may_use_this; // and so need the table pointers, to reach a virtual base
    // Else a field, which may lie inside anonymous members: follow `holder` from its parent.
    Decl *field;
    Expr *init; // a full-expression; null if the subobject stays uninitialised
} MemberInit;

typedef struct {
    uint8_t kind;
    uint8_t special;
    uint8_t state;                // of the body
    bool is_method : 1;           // has `this`
    bool has_explicit_object : 1; // its first parameter is the object, and it is no method
    bool is_virtual : 1;
    bool is_pure : 1;
    bool is_override : 1;
    bool is_explicit : 1;
    bool is_deleted : 1;
    bool is_defaulted : 1;
    bool is_user_provided : 1;
    bool is_trivial : 1;
    bool is_consteval : 1;
    bool has_definition : 1;     // one is known, though perhaps not yet parsed
    bool is_inline_in_class : 1; // was inline when its class was completed: no key function
    bool is_inline_only : 1;     // C99 `inline` or GNU `extern inline`: the symbol is elsewhere
    bool noexcept_pending : 1;   // `type` lacks its noexcept until sema resolves it
    bool has_dynamic_spec : 1;   // `throw(...)` before C++17, with the types in `throws`
    bool is_friend_definition : 1;
    bool is_eligible : 1; // its trailing requires-clause is known to hold
    bool is_being_constrained : 1;
    bool deduced_past_defaults : 1; // a template template parameter matched only some arguments
    bool is_function_try : 1;       // `body` is a STMT_TRY that also covers `inits` or the members
    uint16_t builtin;               // the Builtin that a call of it may be folded as, or 0
    uint32_t param_count;
    Decl **params;                    // only once it has a body, or if it is implicit
    struct DefaultArgument *defaults; // sema: one for each parameter; null if it has none
    Type *declared_type;              // `type` as written, if its result was deduced; else null
    Stmt *body;
    VEC(MemberInit) inits;
    DeclVec overridden; // the nearest function that it overrides along each base path
    Spelling *spelling; // null until its symbol may be needed, and if the ABI has no use for it
    Term *slot;         // of a virtual function: the same for all that one function could override
    VEC(Type *) throws;
    Decl *deallocator;     // of a virtual destructor: the `operator delete` that it calls
    Expr *destroying_call; // if that one destroys the object itself: its call, on `this`
    Decl *inherited;       // of an inheriting constructor: the base's constructor
    Decl *invokes;         // of a closure's static invoker: the call operator that it forwards to
    struct Coroutine *coroutine;   // null unless it is one
    struct Definition *definition; // sema
} FunctionDecl;

typedef enum {
    TEMPLATE_CLASS,
    TEMPLATE_FUNCTION,
    TEMPLATE_VARIABLE,
    TEMPLATE_ALIAS,
    TEMPLATE_CONCEPT,
    TEMPLATE_BUILTIN,
} TemplateKind;

typedef enum {
    PARAM_TYPE,
    PARAM_VALUE,
    PARAM_TEMPLATE,
} TemplateParamKind;

// A template parameter list, as written once.
typedef struct TemplateHead {
    Decl **params;
    uint32_t count;
    struct Syn *constraint; // its parameters' constraints and its requires-clause, joined by `&&`
    struct Syn *clause;     // the requires-clause alone
} TemplateHead;

typedef struct {
    uint8_t kind;
    bool is_pack;
    bool is_deduced; // its type is written as `auto`
    uint32_t index;
    Found *found; // a list of itself
    TemplateHead *owner;
    TemplateHead *head;  // of a template template parameter
    struct Syn *concept; // the name before a constrained type parameter, as written
} TemplateParamDecl;

typedef struct {
    uint8_t kind;
    uint8_t tag; // of a class template
    TemplateHead *head;
    // For a function template: the function with its parameters unbound, whose `type` is dependent.
    // It is set for every template that has a specialisation.
    Decl *generic;
    // The TERM_LIST of the types of the value parameters, unbound; void for the other parameters.
    // It is set with `generic`.
    Term *param_types;
    Map instances;               // TERM_LIST to Decl
    struct TemplateFacts *facts; // sema
} TemplateDecl;

struct Decl {
    uint8_t kind;
    uint8_t access;
    uint8_t origin;
    uint8_t linkage_memo; // for ast/linkage; 0 until worked out
    bool is_static : 1;   // was declared `static`
    bool is_extern : 1;   // was declared `extern`
    bool is_extern_c : 1;
    bool is_inline : 1; // also implicitly; also of namespaces
    bool is_constexpr : 1;
    bool is_final : 1;
    bool is_implicit : 1; // made by the compiler
    bool is_used : 1;     // odr-used
    bool is_referenced : 1;
    bool is_invalid : 1;
    bool is_pattern : 1; // stands in a template for what each instantiation will declare
    bool is_pack : 1;    // a pattern of a pack
    bool is_listed : 1;  // is in the unit's definitions
    bool is_resolving : 1;
    SourceLoc loc; // of the definition, once there is one
    uint32_t order;
    // From 0, among the entities of its context that would otherwise have one name: local statics
    // and classes, unnamed types, closures with the same parameters.
    uint32_t number;
    Ident *name;  // null if unnamed; see Names for special functions
    Decl *parent; // a namespace, class, enumeration or function
    Type *type;
    Decl *spelled; // the typedef named by the type specifier of its declaration, if any
    Attributes *attributes;

    Decl *template; // with `args`, if it is itself a specialisation
    Term *args;

    // For sema: what it is made from, and where.
    struct Syn *syntax;
    struct Scope *scope;
    Decl *pattern;

    void *lowered; // for lower

    // Only the member for its kind is allocated.
    union {
        NamespaceDecl space;
        ClassDecl cls;
        EnumDecl enumeration;
        VariableDecl var;
        FieldDecl field;
        FunctionDecl fn;
        TemplateDecl tmpl;
        TemplateParamDecl param;
        Integer value;
        Decl *target;
        Expr *binding;
        DeclVec elements;
        struct {
            Ident *getter; // either may be null
            Ident *setter;
        } property;
    };
};

// A class or enumeration also gets its type.
Decl *decl_new(Ast *ast, DeclKind kind, Ident *name, Decl *parent, SourceLoc loc);

// The attributes, made empty if there were none.
Attributes *decl_attributes(Ast *ast, Decl *decl);

static inline bool decl_has_attribute(const Decl *decl, AttributeFlag flag)
{
    return decl->attributes && (decl->attributes->flags & flag);
}

static inline bool decl_has_declspec(const Decl *decl, Declspec flag)
{
    return decl->attributes && (decl->attributes->declspecs & flag);
}

static inline bool decl_has_trait(const Decl *decl, CodeTrait trait)
{
    return decl->attributes && (decl->attributes->code_traits & trait);
}

static inline bool decl_is_member(const Decl *decl)
{
    return decl->parent && decl->parent->kind == DECL_CLASS;
}

static inline bool decl_is_union(const Decl *decl)
{
    return decl->kind == DECL_CLASS && decl->cls.tag == TAG_UNION;
}

// Whether objects of the class hold a pointer to a table of virtual functions or bases.
static inline bool class_is_dynamic(const Decl *cls)
{
    return cls->cls.is_polymorphic || cls->cls.virtual_bases.count;
}

static inline bool class_has_virtual_base(const Decl *cls, const Decl *base)
{
    return map_get(&cls->cls.virtual_base_indexes, base) != NULL;
}

// The position of a virtual base in the class's `virtual_bases`.
static inline uint32_t class_virtual_base_index(const Decl *cls, const Decl *base)
{
    return *(const uint32_t *)map_get(&cls->cls.virtual_base_indexes, base);
}

Decl *decl_enclosing(Decl *decl, DeclKind kind); // the nearest proper ancestor, or null
bool decl_is_std(const Decl *space);             // `::std`, or an inline namespace of it

bool decl_is_in_std(const Decl *decl, const char *name);

// Whether `base` is a direct or indirect base of `derived`. Neither is instantiated.
bool class_is_derived_from(const Decl *derived, const Decl *base);

// The destructor to run for an object or array of this type; null if it is trivial.
Decl *type_destructor(Type *type);

#endif
