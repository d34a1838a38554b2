// The debug graph: the program as a debugger sees it, in no file format.
//
// There is one node for each entity. Nodes form a tree of scopes under the unit, and refer to one
// another freely, in cycles too. Any field may be filled in until the back end finishes, so a
// record starts as a declaration and is completed in place, for all its users at once. A null
// `type` is void. Strings are not copied. Only what debug_mark_reachable finds is written out.
#ifndef CHIME_DEBUG_GRAPH_H
#define CHIME_DEBUG_GRAPH_H

#include "base/source.h"
#include "base/vec.h"

// Each kind lists its live fields, besides `name` and `loc`, which are optional everywhere.
typedef enum {
    DEBUG_UNIT,
    DEBUG_NAMESPACE, // is_inline; one node however often it is reopened
    DEBUG_BLOCK,     // a lexical block, inside a function or a block

    // type (the result), linkage_name, access, is_external, is_artificial, is_variadic,
    // is_noreturn, is_prototyped, is_explicit, is_deleted, ref_qualifier, is_virtual, is_pure and
    // offset (the vtable slot). Children: template arguments, parameters in order, and in a
    // definition whatever it declares. A method is an is_declaration child of its record, whose
    // parameters need no names. Each of its definitions is another node, a child of the unit, with
    // `declaration`, linkage_name, loc and children of its own.
    DEBUG_FUNCTION,
    DEBUG_PARAMETER, // type, is_artificial, is_object_pointer, is_indirect

    // type, is_artificial, and a place: in a function's frame (ir_declare_variable, is_indirect,
    // offset), or `symbol` (with offset, linkage_name, is_external), or has_value. A static data
    // member is an is_declaration child of its record (access, has_value); its definition is a
    // child of the unit with `declaration`.
    DEBUG_VARIABLE,

    DEBUG_BASIC_TYPE,       // size, encoding
    DEBUG_UNSPECIFIED_TYPE, // decltype(nullptr), or an `auto` not yet deduced
    DEBUG_POINTER,          // type
    DEBUG_REFERENCE,        // type
    DEBUG_RVALUE_REFERENCE, // type
    DEBUG_MEMBER_POINTER,   // type; declaration (the record)
    DEBUG_CONST,            // type
    DEBUG_VOLATILE,         // type
    DEBUG_RESTRICT,         // type
    DEBUG_ATOMIC,           // type
    DEBUG_TYPEDEF,          // type, access
    DEBUG_ARRAY,            // type, is_vector. Children: one dimension each, outermost first
    DEBUG_DIMENSION, // has_value (the count), or `declaration` (the local variable that holds it)
    DEBUG_FUNCTION_TYPE, // type, is_variadic, is_prototyped, ref_qualifier. Children: parameters

    // is_declaration; or size, align (only if it was asked for), passing, is_inline (an anonymous
    // member's type) and `type` (the class that holds the vtable pointer). Children: all members.
    // For CodeView, these and enumerations have a linkage_name that tells them apart.
    DEBUG_STRUCT,
    DEBUG_CLASS,
    DEBUG_UNION,
    DEBUG_ENUM,       // size, type (underlying), is_scoped, is_declaration. Children: enumerators
    DEBUG_ENUMERATOR, // has_value

    // type, access, is_artificial, offset. In a bit-field, `size` is the width and `offset` counts
    // bits from the start of the record; otherwise `size` is 0 and `offset` counts bytes.
    DEBUG_FIELD,

    // type, access, offset. If is_virtual, `offset` is how many bytes before the vtable's address
    // point the base's offset is stored; in the Microsoft ABI, where it lies in the vbtable, and
    // `size` is the offset of the vbptr. A virtual method's `size` is how far its `this` is moved.
    DEBUG_BASE,

    DEBUG_TEMPLATE_TYPE,     // type
    DEBUG_TEMPLATE_VALUE,    // type, has_value
    DEBUG_TEMPLATE_TEMPLATE, // linkage_name (the template's qualified name)
    DEBUG_TEMPLATE_PACK,     // children: the arguments

    DEBUG_USING_DIRECTIVE,   // declaration (the namespace)
    DEBUG_USING_DECLARATION, // declaration; with a name, this is a namespace alias
} DebugKind;

typedef enum {
    DEBUG_ENCODING_BOOL,
    DEBUG_ENCODING_SIGNED,
    DEBUG_ENCODING_UNSIGNED,
    DEBUG_ENCODING_SIGNED_CHAR,
    DEBUG_ENCODING_UNSIGNED_CHAR,
    DEBUG_ENCODING_UTF,
    DEBUG_ENCODING_FLOAT,
    DEBUG_ENCODING_COMPLEX,
} DebugEncoding;

typedef enum {
    DEBUG_ACCESS_DEFAULT, // not a member, or what the record's keyword implies
    DEBUG_ACCESS_PUBLIC,
    DEBUG_ACCESS_PROTECTED,
    DEBUG_ACCESS_PRIVATE,
} DebugAccess;

typedef enum {
    DEBUG_PASSING_UNSTATED, // in C
    DEBUG_PASSING_BY_VALUE,
    DEBUG_PASSING_BY_ADDRESS,
} DebugPassing;

typedef enum {
    DEBUG_REF_NONE,
    DEBUG_REF_LVALUE,
    DEBUG_REF_RVALUE,
} DebugRefQualifier;

typedef enum {
    DEBUG_LANGUAGE_C,
    DEBUG_LANGUAGE_CXX,
} DebugLanguage;

typedef struct DebugNode {
    const char *name;
    const char *linkage_name;
    struct DebugNode *type;
    struct DebugNode *declaration;
    struct DebugNode *parent;
    struct DebugNode *first_child;
    struct DebugNode *last_child;
    struct DebugNode *next; // sibling
    union {
        struct IrSymbol *symbol; // a variable without has_value; ignored unless it gets defined
        uint64_t size;           // in bytes
        uint64_t value;          // has_value: an integer, or the bits of a float or double
    };
    uint64_t offset;
    SourceLoc loc;
    uint32_t align;
    uint32_t backend_index; // the back end's
    uint8_t kind;           // DebugKind
    uint8_t encoding;       // DebugEncoding
    uint8_t access : 2;     // DebugAccess
    uint8_t passing : 2;    // DebugPassing
    uint8_t ref_qualifier : 2;
    bool has_value : 1;
    bool is_signed : 1; // `value` is sign-extended
    bool is_declaration : 1;
    bool is_external : 1;
    bool is_artificial : 1;
    bool is_object_pointer : 1;
    bool is_indirect : 1; // its declared address holds a pointer; `offset` is added to that
    bool is_variadic : 1;
    bool is_prototyped : 1; // C only
    bool is_noreturn : 1;
    bool is_virtual : 1;
    bool is_override : 1;
    bool is_pure : 1;
    bool is_explicit : 1;
    bool is_deleted : 1;
    bool is_inline : 1;
    bool is_scoped : 1;
    bool is_vector : 1;
    bool is_reachable : 1; // set by debug_mark_reachable
} DebugNode;

typedef struct DebugUnit {
    Arena *arena;
    DebugNode root;
    DebugLanguage language;
    VEC(DebugNode *) retained;
} DebugUnit;

DebugUnit *debug_unit_new(Arena *arena);

// A new last child of `parent`, or of the unit if that is null.
DebugNode *debug_node(DebugUnit *unit, DebugKind kind, DebugNode *parent, const char *name,
                      SourceLoc loc);

// Keeps a node that no code leads to: a global, an enum, a type named only in a cast, a
// using-directive at namespace scope. The back end retains each function that it emits or inlines.
void debug_retain(DebugUnit *unit, DebugNode *node);

// The function that a scope is or lies in, or null.
DebugNode *debug_enclosing_function(DebugNode *scope);

// Marks what the retained nodes lead to: parents, references, and the children of everything
// but the unit and namespaces.
void debug_mark_reachable(DebugUnit *unit);

#endif
