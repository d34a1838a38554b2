// The way from a class to one of its bases ([class.derived], [conv.ptr]).
#include "sema/class/facts.h"

typedef struct {
    Sema *sema;
    Decl *target;
    DeclVec steps;
    bool starts_virtual;
    uint32_t subobject_count;
    BasePath *path;
} PathSearch;

static void record_path(PathSearch *search)
{
    uint32_t count = search->steps.count;
    BasePath *path = arena_alloc(search->sema->arena, sizeof *path + (count * sizeof(Decl *)));
    path->count = count;
    path->starts_virtual = search->starts_virtual;
    for (uint32_t i = 0; i < count; i++)
        path->steps[i] = search->steps.items[i];
    search->path = path;
    search->subobject_count++;
}

// Searches `cls` and its non-virtual bases.
static void search_base(PathSearch *search, Decl *cls)
{
    vec_push(search->sema->arena, &search->steps, cls);
    if (cls == search->target)
        record_path(search);
    vec_each (base, cls->cls.bases) {
        if (!base->is_virtual && search->subobject_count < 2)
            search_base(search, base->cls);
    }
    search->steps.count--;
}

static BasePath *find_path(Sema *sema, Decl *derived, Decl *target, SourceLoc loc)
{
    Decl *storage[16];
    PathSearch search = {.sema = sema, .target = target, .steps = VEC_IN(storage)};
    vec_each (base, derived->cls.bases) {
        if (!base->is_virtual)
            search_base(&search, base->cls);
    }
    search.starts_virtual = true;
    vec_each (base, derived->cls.virtual_bases)
        search_base(&search, *base);
    if (search.subobject_count == 1)
        return search.path;
    vec_each (base, derived->cls.bases) {
        if (base->cls == target && sema_tolerates(sema, loc, "microsoft-inaccessible-base",
                                                  "choosing a direct base that is ambiguous")) {
            search.steps.count = 0;
            search.starts_virtual = base->is_virtual;
            search_base(&search, target);
            return search.path;
        }
    }
    sema_error(sema, loc,
               search.path ? "ambiguous conversion from derived class '%s' to base class '%s'"
                           : "'%s' is not derived from '%s'",
               print_type(sema->ast, derived->type), print_type(sema->ast, target->type));
    return NULL;
}

BasePath *class_base_path(Sema *sema, Decl *derived, Decl *base, bool checks_access, SourceLoc loc)
{
    ClassFacts *facts = derived->cls.facts;
    BasePath *path = map_get(&facts->paths, base);
    if (!path) {
        path = find_path(sema, derived, base, loc);
        if (!path)
            return NULL;
        if (derived->cls.state == STATE_COMPLETE)
            *map_slot(sema->arena, &facts->paths, base) = path;
    }
    if (checks_access && facts->has_hidden_base && !access_allows_base(sema, derived, base)) {
        sema_error(sema, loc, "cannot cast '%s' to its inaccessible base class '%s'",
                   print_type(sema->ast, derived->type), print_type(sema->ast, base->type));
        return NULL;
    }
    return path;
}
