// The syntax tree. A template keeps its tree, and each instantiation checks it again; so checking
// never changes a node that stands in a template.
#ifndef CHIME_SYNTAX_SYNTAX_H
#define CHIME_SYNTAX_SYNTAX_H

#include "ast/stmt.h"
#include "lex/token.h"

typedef struct Syn Syn;

// A braced list of this many items is data from a generator, and worth a compact form.
enum {
    LONG_LIST = 4096
};

typedef struct {
    Syn **items;
    uint32_t count;
} SynList;

typedef enum {
    SYN_ERROR,
    SYN_DEFERRED, // deferred; op is the DeferredKind
    SYN_CHECKED,  // checked: a piece of ordinary code that was checked as soon as it was parsed
    // expansion: `pattern...` in any list (arguments, bases, initialisers, captures, throw types)
    SYN_EXPANSION,
    // name: a type, template, value or namespace, whichever lookup finds. It serves as a type, an
    // expression and a template argument alike, so `T::x` needs no guess.
    SYN_NAME,
    SYN_GLOBAL, // the qualifier `::`

    // Types, already turned inside out: `type.inner` leads towards the specifiers. A name, a tag
    // and SYN_TRAIT are types too. Each of these may have `type.quals` and `type.attributes`.
    // op is the TypeKind, `auto` and `decltype(auto)` included; operand is the concept before
    // those, as written, or null.
    SYN_BASIC_TYPE,
    SYN_QUALIFIED_TYPE,      // inner, with the quals and type attributes of the specifiers
    SYN_COMPLEX_TYPE,        // inner
    SYN_POINTER_TYPE,        // inner
    SYN_REFERENCE_TYPE,      // inner; op is TYPE_LVALUE_REF or TYPE_RVALUE_REF
    SYN_MEMBER_POINTER_TYPE, // inner; operand names the class
    SYN_ARRAY_TYPE,          // inner; operand is the bound, or null; op is BOUND_VARIABLE in `[*]`
    SYN_BIT_INT_TYPE,        // inner is `int` or `unsigned`; operand is the width
    SYN_DECLTYPE,            // operand
    SYN_TYPEOF,              // operand, a type or an expression
    SYN_FUNCTION_TYPE,       // function
    SYN_TAG,                 // tag: a class or enum specifier, or an elaborated type specifier

    // Expressions. Their parts are in `operands`, in source order.
    SYN_LITERAL, // the token at `at`: a number, character, `true`, `false`, `nullptr`, `__null`
    SYN_STRING,  // `token_count` string tokens from `at`
    SYN_FUNCTION_NAME, // `__func__` or `__PRETTY_FUNCTION__`, by the token at `at`
    SYN_THIS,
    SYN_PAREN,
    // op; `at` is the operator, here and in the next four. `co_yield`, whose operand may be a
    // SYN_BRACED, has OP_CO_AWAIT too.
    SYN_UNARY,
    SYN_BINARY,      // op, with assignments, `,`, `.*`, `->*` and `[]`
    SYN_CONDITIONAL, // the middle operand is null in `a ?: b`
    SYN_CALL,        // the callee, which may turn out to be a type, then the arguments
    SYN_MEMBER,      // op is OP_DOT or OP_ARROW; the object, then a SYN_NAME
    // op is the CastStyle; the type, then the operand. That of STYLE_FUNCTIONAL is a SYN_ARGUMENTS
    // or a SYN_BRACED, and that of STYLE_C a SYN_BRACED in a compound literal.
    SYN_CAST,
    SYN_QUERY, // op is SIZEOF, ALIGNOF, NOEXCEPT, TYPEID, UUIDOF or EXISTS; a type or an expression
    SYN_SIZEOF_PACK, // a SYN_NAME
    SYN_PACK_INDEX,  // the SYN_EXPANSION of a name, the index
    SYN_THROW,       // one operand or none
    SYN_NEW, // SYN_ARGUMENTS of placement; type; SYN_ARGUMENTS, SYN_BRACED or null. SYN_IS_GLOBAL
    SYN_DELETE,     // op is OP_DELETE or OP_DELETE_ARRAY. SYN_IS_GLOBAL
    SYN_ARGUMENTS,  // `(a, b)` as an initialiser
    SYN_BRACED,     // `{a, b}`
    SYN_DESIGNATED, // op DOT: unbound SYN_NAME, value. op SUBSCRIPT: first, last or null, value
    SYN_TRAIT,      // named by the token at `at`; op is the Trait; types
    SYN_VA_ARG,     // the list, the type
    SYN_OFFSETOF,   // the type, then each step: an unbound SYN_NAME, or a SYN_PAREN around an index
    SYN_CHOOSE,     // __builtin_choose_expr
    SYN_GENERIC,    // the operand, then pairs of a type (null for `default`) and an expression
    SYN_LABEL_ADDRESS,  // the label is the token at `at`
    SYN_STATEMENT_EXPR, // a SYN_BLOCK
    SYN_FOLD,           // expansion; op
    SYN_LAMBDA,         // lambda
    SYN_SEH_STATE,      // op is the SehState
    // A SYN_FUNCTION_TYPE with its parameters, or null; then each SYN_REQUIREMENT.
    SYN_REQUIRES,
    // op is the RequirementKind; an expression or type; the concept's SYN_NAME as written, or null.
    // SYN_IS_NOEXCEPT
    SYN_REQUIREMENT,

    // Declarations.
    SYN_DECLARATOR,     // declarator: one declared name, parameter, or `using x = ...` alias
    SYN_TEMPLATE_PARAM, // declarator; op is the TemplateParamKind
    SYN_ENUMERATOR,     // declarator: name, init, attributes
    // operands: one SYN_NAME, or a SYN_EXPANSION of one. Inherited constructors have the name of
    // constructors.
    SYN_USING,
    SYN_USING_ENUM,      // operands: a SYN_NAME
    SYN_USING_DIRECTIVE, // operands: a SYN_NAME
    SYN_NAMESPACE_ALIAS, // operands: the new name, the old one
    SYN_STATIC_ASSERT,   // operands: the condition; a SYN_STRING, an object or null
    SYN_FRIEND_TYPE,     // operands: the type in `friend T;`
    SYN_BASE,            // type.inner; op is the Access; SYN_IS_VIRTUAL, SYN_DEFAULT_ACCESS
    SYN_MEMBER_INIT,     // operands: a SYN_NAME or SYN_DECLTYPE; a SYN_ARGUMENTS or SYN_BRACED
    SYN_ATTRIBUTE,       // attribute; op is its AttributeKind. One with no effect is left out
    SYN_FUNCTION_BODY,   // body

    // Statements; see `stmt`. A condition is an expression or a SYN_DECLARATION.
    SYN_DECLARATION, // operands: declarations, with any SYN_TAG that they define or declare first
    SYN_EMPTY,
    SYN_EXPR_STATEMENT, // value
    SYN_BLOCK,          // list, end
    // init, value, body, otherwise; SYN_IS_CONSTEXPR. In `if consteval` value is null, and op may
    // be OP_NOT.
    SYN_IF,
    SYN_SWITCH,      // init, value, body
    SYN_WHILE,       // value, body
    SYN_DO,          // body, value
    SYN_FOR,         // init, value, step, body
    SYN_RANGE_FOR,   // init; value is a SYN_RANGE; body
    SYN_RANGE,       // init is the SYN_DECLARATOR, value the range
    SYN_CASE,        // value, null for `default`; step is the end of a GNU range; body
    SYN_LABEL,       // the label is the token at `at`; body
    SYN_LOCAL_LABEL, // `__label__`, of the token at `at`
    SYN_GOTO,        // the label is the token at `at`; or value
    SYN_BREAK,
    SYN_CONTINUE,
    SYN_RETURN,  // value, or null; `at` tells `return` from `co_return`; op is 1 with `musttail`
    SYN_TRY,     // body; list of SYN_HANDLER
    SYN_HANDLER, // init is a SYN_CAUGHT, or null for `...`; body
    SYN_CAUGHT,  // init is the SYN_DECLARATOR
    SYN_SEH_TRY, // body; value is the filter, or null before `__finally`; otherwise
    SYN_SEH_LEAVE,
    SYN_ASM, // assembly
} SynKind;

enum {
    // A name that is bound to something in a template, or that has such a name as a part. The
    // parser also sets it on each call and operator that has such a name, or `this` in a template,
    // inside.
    SYN_IS_DEPENDENT = 1 << 0,
    SYN_IS_PACK = 1 << 1,      // a name that is bound to a pack; a declarator with `...`
    SYN_HAS_ARGS = 1 << 2,     // a name with `<>`
    SYN_HAS_TYPENAME = 1 << 3, // a name after `typename`
    SYN_HAS_TEMPLATE = 1 << 4, // a name after `template`
    SYN_IS_GLOBAL = 1 << 5,
    SYN_IS_VIRTUAL = 1 << 6,
    SYN_DEFAULT_ACCESS = 1 << 7,
    SYN_IS_CONSTEXPR = 1 << 8,
    SYN_IS_GNU_ALIGNOF = 1 << 9,
    SYN_IN_EXTERN_C = 1 << 10, // a SYN_DEFERRED inside `extern "C"`
    SYN_IS_NOEXCEPT = 1 << 11,
    SYN_IS_STANDARD = 1 << 12, // an attribute of the standard's own, in the user's code
};

typedef enum {
    SPEC_TYPEDEF = 1 << 0,
    SPEC_STATIC = 1 << 1,
    SPEC_EXTERN = 1 << 2, // also directly after `extern "C"`
    SPEC_THREAD_LOCAL = 1 << 3,
    SPEC_GNU_THREAD = 1 << 4,
    SPEC_MUTABLE = 1 << 5,
    SPEC_REGISTER = 1 << 6,
    SPEC_INLINE = 1 << 7,
    SPEC_VIRTUAL = 1 << 8,
    SPEC_EXPLICIT = 1 << 9,
    SPEC_FRIEND = 1 << 10,
    SPEC_CONSTEXPR = 1 << 11,
    SPEC_CONSTEVAL = 1 << 12,
    SPEC_CONSTINIT = 1 << 13,
    SPEC_NORETURN = 1 << 14,
    SPEC_OVERRIDE = 1 << 15,
    SPEC_FINAL = 1 << 16,
    SPEC_PURE = 1 << 17,
    SPEC_DEFAULTED = 1 << 18,
    SPEC_DELETED = 1 << 19,
    SPEC_EXTERN_C = 1 << 20,    // the innermost linkage specification is "C"
    SPEC_INSTANTIATE = 1 << 21, // an explicit instantiation; with SPEC_EXTERN, its declaration
    SPEC_GUIDE = 1 << 22,       // a deduction guide; `name` is bound to its template
    SPEC_HAS_INIT = 1 << 23,    // an initialiser follows, though `init` may not be set yet
    SPEC_COPY_INIT = 1 << 24,   // it starts with `=`
    SPEC_SCOPED = 1 << 25,      // `enum class`
    SPEC_ALONE = 1 << 26,       // a tag with no declarator: `struct S;`, `union { };`
    SPEC_DEFINES = 1 << 27,     // a tag with a body
    SPEC_CONCEPT = 1 << 28,     // `init` is its definition
    SPEC_INTERFACE = 1 << 30,   // an `__interface`, or one of its members
} Specifier;

// The `template <...>` lists before a declaration, outermost first.
typedef struct {
    TemplateHead **items;
    uint32_t count;
} HeadList;

typedef struct {
    // Null if abstract. Its last part is not looked up. A constructor, destructor or conversion
    // function has the matching one of the Names, and `void` or its target as the result type.
    Syn *name;
    Syn *type; // in a parameter pack, the pattern; null for a type or template parameter
    // An expression, SYN_ARGUMENTS or SYN_BRACED; a default argument; or a SYN_DEFERRED of one. Of
    // a deleted function, the SYN_STRING that says why.
    Syn *init;
    Syn *body;  // a SYN_DEFERRED function body
    Syn *extra; // a bit-field's width; the operand of `explicit()`; a SYN_BRACED of binding names
    Syn *asm_name;
    Syn *constraint;    // a trailing requires-clause, which sees the parameters
    SynList attributes; // those of the specifiers too
    SynList packs;      // of a parameter pack: the packs that its type expands
    HeadList heads;     // of a template template parameter: its own list
    uint32_t specifiers;
    uint8_t access;
    // In a function: the number of its block, and how many static or else thread-local variables
    // come before it.
    uint32_t block;
    uint32_t earlier_statics;
} SynDeclarator;

typedef enum {
    THROWS_ANYTHING,
    THROWS_NOTHING,     // `noexcept`
    THROWS_CONDITIONAL, // `noexcept(condition)`, which may be a SYN_DEFERRED
    THROWS_LISTED,      // `throw(types)`
} ExceptionSpec;

typedef struct {
    Syn *result;    // the trailing one, if has_trailing_result
    SynList params; // SYN_DECLARATORs; none for `(void)`
    Syn *condition;
    SynList throws;
    struct Scope *scope; // in C: that of the parameters, with the tags that they define
    Signature signature; // without is_noexcept
    uint8_t exceptions;
    bool has_trailing_result;
    bool is_old_style; // a K&R definition; the parameters have the types declared after them
} SynFunction;

typedef struct {
    Syn *name;       // or null. It is looked up only if it has a qualifier or template arguments
    Syn *underlying; // of an enumeration
    SynList attributes;
    // Only if SPEC_ALONE or SPEC_FRIEND: `template <class T> struct S *f();` has none.
    HeadList heads;
    uint32_t specifiers;
    uint8_t access;
    uint32_t block; // as in SynDeclarator
    Decl *decl;     // set by sema_declare_tag
    SynList enumerators;
} SynTag;

typedef enum {
    DEFERRED_FUNCTION_BODY, // from `{`, `:` or `try`; gives a SYN_FUNCTION_BODY
    DEFERRED_INITIALIZER,   // an expression or braced list, without its `=`
    DEFERRED_CLASS_BODY,    // from `:` or `{`, with attributes after the `}`; gives the tag
} DeferredKind;

typedef struct {
    Syn *name;         // a bound SYN_NAME; a SYN_THIS; or the SYN_DECLARATOR of an init-capture
    Syn *expansion;    // a SYN_EXPANSION of `name` or of its initialiser, or null
    bool by_reference; // true for `this`, false for `*this`
} SynCapture;

typedef struct {
    VEC(SynCapture) captures;
    uint8_t default_capture; // TOKEN_ASSIGN, TOKEN_AMP or 0
    // The SYN_DECLARATOR of `operator()`, with its body: const unless `mutable`, returning `auto`
    // unless it says otherwise, and with a head if the lambda is generic.
    Syn *call_operator;
    // For a generic lambda: each SYN_THIS, and each name of a value, in its body outside
    // unevaluated operands. They decide what it captures before the body is instantiated.
    SynList mentions;
} SynLambda;

typedef struct {
    Ident *name;
    Syn *constraint;
    Syn *value;
} SynAsmOperand;

typedef struct {
    Syn *text;
    VEC(SynAsmOperand) outputs;
    VEC(SynAsmOperand) inputs;
    SynList clobbers;
    SynList labels; // SYN_GOTO
    bool is_volatile;
    bool is_extended;
} SynAsm;

struct Syn {
    uint8_t kind;
    uint8_t op;
    uint16_t flags;
    TokenIndex at;
    // Only the member for its kind is allocated.
    union {
        SynList operands;
        uint32_t token_count;
        struct {
            Ident *ident;
            Syn *qualifier; // a SYN_NAME, SYN_GLOBAL or SYN_DECLTYPE
            // What sema_classify found, unless the qualifier is dependent.
            Found *found;
            SynList args;
            Syn *type; // after `operator` or `~`; a SYN_NAME after `~` may be bound to nothing
        } name;
        struct {
            Syn *inner;
            Syn *operand;
            SynList attributes;
            uint8_t quals;
        } type;
        struct {
            Syn *pattern;
            SynList packs; // the names with SYN_IS_PACK that it expands
            Syn *seed;     // the other operand of a binary fold
            FoldForm form;
        } expansion;
        struct {
            TokenIndex end; // just past its last token
            uint32_t blocks_before;
            struct Scope *scope; // where it stands
            Syn *owner;          // the declarator or tag
            Syn *parsed;
        } deferred;
        struct {
            Stmt *stmt;
            Expr *expr;
            void *detail; // private to sema/body
        } checked;
        struct {
            uint32_t flags; // the AttributeFlags that it sets
            SynList args;
        } attribute;
        struct {
            SynList inits; // SYN_MEMBER_INIT, or SYN_EXPANSION of one
            Syn *block;    // a SYN_BLOCK, or the SYN_TRY of a function-try-block
        } body;
        struct {
            Syn *value;
            Syn *body;
            Syn *init;
            union {
                Syn *step;
                Syn *otherwise;
            };
            SynList list;
            TokenIndex end;
        } stmt;
        SynDeclarator declarator;
        SynFunction function;
        SynTag tag; // op is the Tag
        SynLambda lambda;
        SynAsm assembly;
    };
};

Syn *syn_new(Arena *arena, SynKind kind, TokenIndex at);

// Whether the specifiers of a type, which may be null, define a class or enumeration.
bool syn_defines_tag(const Syn *type);

// Whether it can only be a type. A SYN_NAME or SYN_TRAIT may be one too.
static inline bool syn_is_type(const Syn *syn)
{
    return syn->kind >= SYN_BASIC_TYPE && syn->kind <= SYN_TAG;
}

#endif
