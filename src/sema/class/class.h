// The rules of classes: bases, virtual functions, special members and their definitions.
//
// sema/decl declares the members. A specialisation declares most only when a lookup asks for their
// name, but its fields, virtual functions, constructors, destructor and `operator=` come before
// class_complete.
#ifndef CHIME_SEMA_CLASS_CLASS_H
#define CHIME_SEMA_CLASS_CLASS_H

#include "sema/check.h"

// Starts a definition: `state` becomes STATE_DEFINING.
void class_begin(Sema *sema, Decl *cls);

// Whether the type can be the next base of `cls`, which may be a pattern. If not, that is reported.
bool class_may_be_base(Sema *sema, Decl *cls, Type *type, SourceLoc loc);

// Checks a base, and adds it to `bases` and `virtual_bases`.
void class_add_base(Sema *sema, Decl *cls, Type *base, Access access, bool is_virtual,
                    SourceLoc loc);

// Whether a field can have its type, width and flags. If not, that is reported. `cls` may be a
// pattern.
bool class_may_have_field(Sema *sema, Decl *cls, Decl *field);
// Checks a field whose type, width and flags are set, and appends it to `fields`.
void class_add_field(Sema *sema, Decl *cls, Decl *field);

// For each non-template member function: sets `special`, `overridden` and `is_virtual`, checks it,
// and appends it to `virtuals` if need be. One that is not special or virtual may come after
// class_complete. A defaulted one has is_defaulted, and is_user_provided only if defaulted later;
// it and a destructor have noexcept_pending unless they say what they throw.
void class_add_method(Sema *sema, Decl *cls, Decl *method);

// Whether some base, at any depth, has a virtual function of this name. `cls` may be a pattern.
bool class_inherits_virtual(const Decl *cls, const Ident *name);

// For a using-declaration that names the constructors of a base, even if it brings none in.
void class_note_inheriting(Decl *cls);

// Sets the class's properties; `state` becomes STATE_COMPLETE. Also used for C.
void class_complete(Sema *sema, Decl *cls);

// Lookup calls this first for a constructor, destructor or `operator=` of a complete class: it
// declares the implicit ones, and settles whether defaulted ones are deleted, trivial or constexpr.
// A defaulted move that is deleted is left out by overload resolution.
void class_declare_implicit(Sema *sema, Decl *cls, Ident *name);

// For a defaulted or inheriting function, or a destructor, that does not say what it throws.
bool class_implicit_noexcept(Sema *sema, Decl *function);

// Whether a special member function, defaulted in its complete class, is deleted or would be
// `constexpr` without saying so.
bool class_defaults_to_constexpr(Sema *sema, Decl *function);

// Gives a defaulted or inheriting function its `body` and `inits`. Its function scope is current.
void class_define_implicit(Sema *sema, Decl *function);

static inline bool function_is_defaulted_comparison(const Decl *function)
{
    return function->fn.is_defaulted && function->name->op >= OP_EQ &&
           function->name->op <= OP_SPACESHIP;
}

// Checks the signature of a defaulted comparison; and, before its first use, settles whether it is
// deleted and what it returns.
void comparison_check_defaulted(Sema *sema, Decl *function);
void comparison_settle(Sema *sema, Decl *function, SourceLoc loc);

// The constructor of `cls` that inherits `base_constructor`, which overload resolution chose.
Decl *class_inheriting_constructor(Sema *sema, Decl *cls, Decl *base_constructor, SourceLoc loc);

// Sets `fn.inits` from a constructor's written initialisers; and for a constructor or destructor,
// uses the vtable, the subobjects' destructors and the deallocator. Its function scope is current.
void class_check_member_inits(Sema *sema, Decl *constructor, SynList inits);
void class_check_destructor(Sema *sema, Decl *destructor);

// An EXPR_DEFAULT_MEMBER for a field with has_default, checked on first need from
// `field->syntax->declarator.init` in `field->scope`. What it uses is always marked as used.
Expr *class_default_member_init(Sema *sema, Decl *field, SourceLoc loc);

// For a class or array of one: checks that it can be destroyed here, and uses its destructor.
bool class_use_destructor(Sema *sema, Type *type, SourceLoc loc);

// Asks for the vtable: after a key function is defined, an explicit instantiation, a constructor or
// destructor. class_mark_vtables then uses the virtual functions of each class whose table this
// unit may emit; sema_finish calls it until it returns false, for nothing new.
void class_use_vtable(Sema *sema, Decl *cls, SourceLoc loc);
bool class_mark_vtables(Sema *sema);

// If the class is `dllexport`, has its members defined by the end of the unit.
void class_note_export(Sema *sema, Decl *cls);

// For a thrown class and its public bases, sets `exception_copy`.
void class_use_exception_copies(Sema *sema, Decl *cls, SourceLoc loc);

bool class_is_aggregate(Sema *sema, Decl *cls);
bool class_allows_const_default(Sema *sema, Decl *cls); // [dcl.init]: const-default-constructible
bool type_is_literal(Sema *sema, Type *type);
bool type_is_trivially_copyable(Sema *sema, Type *type);
bool types_are_layout_compatible(Sema *sema, Type *a, Type *b);

// The way to a proper base. Null after reporting that it is ambiguous or inaccessible.
BasePath *class_base_path(Sema *sema, Decl *derived, Decl *base, bool checks_access, SourceLoc loc);

// ---- Access. The current scope's functions and classes, and context.accessor, are who asks.

// `friend` is a class, function or template.
void access_add_friend(Sema *sema, Decl *cls, Decl *friend);

// Befriends the members with this name, of a class or of each specialisation of a class template.
void access_add_friend_members(Sema *sema, Decl *cls, Decl *owner, Ident *name);

// The same for `qualifier::name`, if the dependent qualifier lies in a class template. Unless it is
// null, `function` is the template that the declaration makes, and picks one overload.
void access_add_dependent_friend(Sema *sema, Decl *cls, const Type *qualifier, Ident *name,
                                 Decl *function);

// Checks a member that lookup found in `naming_class` or a base. `found->access` is its access in
// the class that holds `found`: the member's own class, unless `by_using`. `object` is the class of
// the object expression, or null. Must be quick for the usual public member.
bool access_check(Sema *sema, Decl *naming_class, const Found *found, Decl *object, SourceLoc loc);

// ---- Expressions

Expr *check_new(Sema *sema, Syn *syn);
Expr *check_delete(Sema *sema, Syn *syn);

static inline bool has_virtual_destructor(const Type *type)
{
    return type_is_class(type) && type->decl->cls.destructor &&
           type->decl->cls.destructor->fn.is_virtual;
}

static inline bool function_is_destroying_delete(const Decl *function)
{
    const Type *type = function->type;
    return function->name->op == OP_DELETE && decl_is_member(function) && type->count > 1 &&
           type_is_class(type->params[1]) &&
           decl_is_in_std(type->params[1]->decl, "destroying_delete_t");
}

// Declares the global `operator new` and `operator delete` family; called once, at the start.
void declare_global_allocators(Sema *sema);

// A SYN_TRAIT with no dependent operand: one that gives a value, or a type.
Expr *check_trait(Sema *sema, Syn *syn);
Type *check_type_trait(Sema *sema, Syn *syn);

// Gives `expr`, which stands for a call of a trivial special member, that function's `noexcept`.
Expr *expr_of_trivial_call(Sema *sema, Expr *expr, Decl *function);

// Whether the complete class has a copy constructor, but none that takes a const object.
bool class_copy_mutates(const Decl *cls);

// For `noexcept(expr)`.
bool expr_can_throw(Sema *sema, Expr *expr);

#endif
