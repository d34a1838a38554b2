// Attributes, in GNU and standard syntax.
#ifndef CHIME_SEMA_ATTRIBUTE_H
#define CHIME_SEMA_ATTRIBUTE_H

#include "sema/actions.h"

typedef enum {
    ATTRIBUTE_HINT,        // serves only optimisers or warnings, so it can be dropped
    ATTRIBUTE_UNSUPPORTED, // changes what a program means, so it must be refused
    ATTRIBUTE_FLAG,        // only sets flags; its arguments do not matter
    // The others have their arguments parsed.
    ATTRIBUTE_DECLSPEC,    // `flags` are Declspecs
    ATTRIBUTE_CODE,        // `flags` are CodeTraits
    ATTRIBUTE_MUST_TAIL,   // the parser marks the `return` statement
    ATTRIBUTE_INHERITANCE, // `flags` is the Inheritance
    ATTRIBUTE_THREAD,      // the parser makes a specifier of it
    ATTRIBUTE_ABI_TAG,
    ATTRIBUTE_ALIAS,
    ATTRIBUTE_ALIGNED,
    ATTRIBUTE_ALIGNAS,
    ATTRIBUTE_CLEANUP,
    ATTRIBUTE_FORMAT, // its first argument is an unbound SYN_NAME
    ATTRIBUTE_FORMAT_ARG,
    ATTRIBUTE_MS_STRUCT,
    ATTRIBUTE_NO_SANITIZE,     // `flags` are Sanitizers, besides those that it names
    ATTRIBUTE_NONNULL,         // `flags` is the Sanitizer that checks it; without that it is a hint
    ATTRIBUTE_I386_CONVENTION, // means nothing on other processors
    ATTRIBUTE_GUARD,           // its argument is an unbound SYN_NAME
    ATTRIBUTE_GUID,
    ATTRIBUTE_PROPERTY, // its arguments are the getter and the setter: unbound SYN_NAMEs, or null
    ATTRIBUTE_PRIORITY,
    ATTRIBUTE_SECTION,
    ATTRIBUTE_TARGET,
    ATTRIBUTE_USING_IF_EXISTS, // the parser drops a using-declaration that finds nothing
    ATTRIBUTE_VISIBILITY,
    // These change a type. The parser puts them on a SYN_QUALIFIED_TYPE around the specifiers'
    // type, wherever they were written.
    ATTRIBUTE_MODE, // its argument is an unbound SYN_NAME
    ATTRIBUTE_VECTOR_SIZE,
    ATTRIBUTE_EXT_VECTOR_TYPE,
} AttributeKind;

typedef struct {
    const char *name;
    AttributeKind kind;
    uint32_t flags; // AttributeFlags
    long version;   // of a standard attribute
} AttributeInfo;

typedef enum {
    SYNTAX_STANDARD,
    SYNTAX_GNU,
    SYNTAX_DECLSPEC, // also for the keywords that act as attributes
} AttributeSyntax;

// Null if the attribute is unknown. `scope` may be null; neither name has its `__` wrapping.
const AttributeInfo *attribute_find(AttributeSyntax syntax, const char *scope, const char *name,
                                    bool is_microsoft);

// What `__has_attribute` and `__has_cpp_attribute` give; 0 if the attribute is unknown.
long attribute_version(const char *scope, const char *name, bool standard_syntax,
                       const Language *lang);
bool declspec_exists(const char *name);

// Whether a program means the same without the GNU attribute of this name.
bool attribute_is_hint(const char *name);

// Adds what SYN_ATTRIBUTEs say about a declaration, or a redeclaration, to `decl->attributes`.
void attributes_apply(Sema *sema, Decl *decl, SynList attributes);

// Refuses what the attributes of a class that was just completed would change and chime cannot.
void attributes_check_class(Sema *sema, Decl *cls);

// Applies those that change a type (`vector_size`, `mode`), and passes over the others.
Type *attributes_apply_to_type(Sema *sema, Type *type, SynList attributes);

#endif
