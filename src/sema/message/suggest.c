// Every identifier of the unit that is spelled nearly the same is looked up, so the guesses obey
// the ordinary rules of scope.
#include "sema/message/suggest.h"

#include "base/spelling.h"
#include "sema/class/facts.h"
#include "sema/decl/declare.h"
#include "sema/expr/name.h"
#include "sema/message/library_names.h"

#include <strings.h>

enum {
    SEARCHED_DEPTH = 3 // of nested namespaces
};

typedef struct {
    Ident *name;
    Decl *context; // null for an unqualified name
    LookupMode mode;
    TokenIndex at;
    bool may_be_keyword;
} Query;

static Decl *find(Sema *sema, const Query *query, Decl *context, Ident *name)
{
    if (context && context->kind == DECL_CLASS && !context->cls.inner)
        return NULL;
    // In C, LOOKUP_TYPE would find tags.
    LookupMode mode = sema->lang->cxx ? query->mode : LOOKUP_ORDINARY;
    Found *found = context ? lookup_qualified(sema, context, name, mode, query->at)
                           : lookup_unqualified(sema, sema->context.scope, name, mode, query->at);
    if (!found || found->decl->is_invalid || (mode != query->mode && !decl_is_type(found->decl)))
        return NULL;
    return found->decl;
}

static bool is_users(Sema *sema, const Decl *decl)
{
    return decl->loc && !source_is_system(sema->ast->diag->sources, decl->loc);
}

// Half a point for letter case alone, and one for each edit; 0 if it is too far.
static size_t double_distance(const Ident *wanted, const Ident *other)
{
    size_t most = wanted->length < 3 ? 0 : wanted->length < 6 ? 1 : wanted->length < 12 ? 2 : 3;
    if (other == wanted || other->length + most < wanted->length ||
        other->length > wanted->length + most || (*other->text == '_' && *wanted->text != '_'))
        return 0;
    if (strcasecmp(wanted->text, other->text) == 0)
        return 1;
    size_t distance = edit_distance(wanted->text, wanted->length, other->text, other->length);
    return distance <= most ? 2 * distance : 0;
}

// Among equally near names the user's own wins, and then the first in the alphabet.
static const char *nearest_name(Sema *sema, const Query *query, bool only_users)
{
    const InternSet idents = sema->ast->idents->set;
    const char *best = NULL;
    size_t best_score = SIZE_MAX;
    for (uint32_t i = 0; i < idents.capacity; i++) {
        Ident *other = idents.slots[i].item;
        size_t distance = other ? double_distance(query->name, other) : 0;
        Decl *decl = distance ? find(sema, query, query->context, other) : NULL;
        bool is_own = decl && is_users(sema, decl);
        bool is_keyword = distance && other->keyword && query->may_be_keyword;
        size_t score = 2 * distance + !is_own;
        if ((only_users ? is_own : decl || is_keyword) &&
            (score < best_score || (score == best_score && strcmp(other->text, best) < 0))) {
            best = other->text;
            best_score = score;
        }
    }
    return best;
}

static Decl *better_home(Sema *sema, Decl *first, Decl *second)
{
    if (!first || !second)
        return first ? first : second;
    if (is_users(sema, first) != is_users(sema, second))
        return is_users(sema, first) ? first : second;
    return first->loc < second->loc ? first : second;
}

// A namespace, class or scoped enumeration inside `space` that has the name.
static Decl *find_home(Sema *sema, const Query *query, Decl *space, int depth)
{
    const Map names = space->space.names;
    Decl *best = NULL;
    for (uint32_t i = 0; i < names.capacity; i++) {
        Decl *inner = names.slots[i].value ? ((Found *)names.slots[i].value)->decl : NULL;
        if (!inner || !inner->name || *inner->name->text == '_' || inner->parent != space)
            continue;
        bool is_namespace = inner->kind == DECL_NAMESPACE;
        bool is_own_type =
            (inner->kind == DECL_ENUM || inner->kind == DECL_CLASS) && is_users(sema, inner);
        Decl *member = is_namespace || is_own_type ? find(sema, query, inner, query->name) : NULL;
        if (member && (is_namespace || member->kind == DECL_ENUMERATOR || decl_is_type(member)))
            best = better_home(sema, best, inner);
        else if (is_namespace && depth < SEARCHED_DEPTH)
            best = better_home(sema, best, find_home(sema, query, inner, depth + 1));
    }
    return best;
}

static const char *spelled_header(Sema *sema, const LibraryNames *entry)
{
    bool has_prefix = entry->library == LIBRARY_C && sema->lang->cxx;
    return arena_format(sema->arena, "<%s%s%s>", has_prefix ? "c" : "", entry->header,
                        has_prefix || entry->library == LIBRARY_CXX ? "" : ".h");
}

// Null unless the standard library has the name where it was sought, or in `std`.
static const char *suggest_header(Sema *sema, const Query *query)
{
    const char *name = query->name->text;
    const LibraryNames *entry = library_names_find(name, sema->lang->cxx);
    bool is_in_std = query->context && decl_is_std(query->context);
    if (!entry || (query->context && query->context->parent && !is_in_std))
        return NULL;
    const char *header = spelled_header(sema, entry);
    if (entry->year > sema->lang->year)
        return arena_format(sema->arena, "; 'std::%s' needs %s and -std=c++%d or later", name,
                            header, entry->year % 100);
    if (entry->library == LIBRARY_CXX && !is_in_std)
        return arena_format(sema->arena, "; did you mean 'std::%s', from %s?", name, header);
    return arena_format(sema->arena, "; did you forget '#include %s'?", header);
}

// The same name with what it lacks in front; or null.
static const char *fuller_name(Sema *sema, const Query *query)
{
    const char *name = query->name->text;
    if (!sema->lang->cxx) {
        Found *tag = query->context ? NULL
                                    : lookup_unqualified(sema, sema->context.scope, query->name,
                                                         LOOKUP_TYPE, query->at);
        return tag ? print_type(sema->ast, tag->decl->type) : NULL;
    }
    if (query->context && query->context->kind != DECL_NAMESPACE)
        return NULL;
    Decl *home = find_home(sema, query, query->context ? query->context : sema->ast->global, 1);
    return home ? arena_format(sema->arena, "%s::%s", print_qualified_name(sema->ast, home), name)
                : NULL;
}

// Whether the primary template of a base of an enclosing class template has the name. Lookup does
// not look there.
static bool is_in_dependent_base(Sema *sema, const Query *query)
{
    for (const Scope *scope = sema->context.scope; scope; scope = scope->parent) {
        if (scope->kind != SCOPE_CLASS || !scope->entity->is_pattern || query->context)
            continue;
        vec_each (base, scope->entity->cls.source->bases) {
            const Syn *name = (*base)->kind == SYN_BASE ? (*base)->type.inner : *base;
            Decl *decl = name->kind == SYN_NAME && name->name.found ? name->name.found->decl : NULL;
            Decl *body = decl && decl->kind == DECL_TEMPLATE && decl->tmpl.facts
                             ? decl->tmpl.facts->body
                             : NULL;
            if (body && body->kind == DECL_CLASS && find(sema, query, body, query->name))
                return true;
        }
    }
    return false;
}

static const char *suggest(Sema *sema, Query query)
{
    if (sema->is_explaining || query.name->op || sema->ast->diag->error_count > ERRORS_WITH_HELP)
        return "";
    Context saved = sema_begin_trap(sema);
    const char *fuller = query.mode == LOOKUP_ORDINARY && is_in_dependent_base(sema, &query)
                             ? arena_format(sema->arena, "this->%s", query.name->text)
                             : fuller_name(sema, &query);
    const char *header = fuller ? NULL : suggest_header(sema, &query);
    const char *nearest = nearest_name(sema, &query, fuller || header);
    sema_end_trap(sema, saved);
    if (fuller && nearest)
        return arena_format(sema->arena, "; did you mean '%s' or '%s'?", fuller, nearest);
    if (header && nearest)
        return arena_format(sema->arena, "%s Or did you mean '%s'?", header, nearest);
    if (fuller || nearest)
        return arena_format(sema->arena, "; did you mean '%s'?", fuller ? fuller : nearest);
    return header ? header : "";
}

static bool member_may_be_lost(const Sema *sema, const Decl *cls, const Ident *name)
{
    if (sema->context.is_trapping || !sema->ast->diag->error_count || cls->kind != DECL_CLASS)
        return false;
    bool may_be_lost = (cls->cls.facts && cls->cls.facts->has_lost_base) ||
                       map_get(&cls->cls.names, lost_key(name));
    vec_each (base, cls->cls.bases)
        may_be_lost = may_be_lost || member_may_be_lost(sema, base->cls, name);
    return may_be_lost;
}

void doubt_name(Sema *sema, Ident *name)
{
    *map_slot(sema->arena, &sema->doubtful_names, name) = name;
}

bool name_deserves_error(Sema *sema, Ident *name)
{
    if (sema->context.is_trapping || sema->is_explaining)
        return true;
    bool is_doubtful = map_get(&sema->doubtful_names, name) != NULL;
    for (const Scope *scope = sema->context.scope; scope && !is_doubtful; scope = scope->parent)
        is_doubtful = scope->kind == SCOPE_CLASS && member_may_be_lost(sema, scope->entity, name);
    doubt_name(sema, name);
    return !is_doubtful;
}

void report_missing_member(Sema *sema, Decl *context, Ident *name, SourceLoc loc)
{
    if (!member_may_be_lost(sema, context, name))
        sema_error(sema, loc, "no member named '%s' in '%s'%s", name->text,
                   print_qualified_name(sema->ast, context),
                   suggest_member(sema, context, name, LOOKUP_ORDINARY));
}

const char *suggest_name(Sema *sema, Syn *name, LookupMode mode)
{
    Query query = {.name = name->name.ident, .mode = mode, .at = name->at};
    if (name->name.qualifier) {
        query.context = qualifier_target(sema, name->name.qualifier);
        return query.context ? suggest(sema, query) : "";
    }
    query.may_be_keyword = mode != LOOKUP_QUALIFIER;
    return suggest(sema, query);
}

const char *suggest_member(Sema *sema, Decl *context, Ident *name, LookupMode mode)
{
    return suggest(sema, (Query){name, context, mode, sema->stream->count - 1, false});
}

const char *suggest_definition(Sema *sema, Decl *cls)
{
    if (!cls->name || !decl_is_std(cls->parent))
        return "";
    // `basic_ifstream` is where `ifstream` is.
    const char *name = cls->name->text;
    Query query = {.name = ident_of(sema->ast->idents, name + (strncmp(name, "basic_", 6) ? 0 : 6)),
                   .context = cls->parent};
    const char *header = suggest_header(sema, &query);
    return header ? header : "";
}

const char *suggest_function(Sema *sema, Ident *name)
{
    return suggest(sema, (Query){name, NULL, LOOKUP_ORDINARY, sema->stream->count - 1, true});
}
