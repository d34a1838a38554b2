// The x86-64 back end's outer layer: which section each definition goes to, data, and the end.
#include "backend/x64/generator.h"
#include "backend/x64/text/directives.h"
#include "debug/graph.h"
#include "object/dwarf/dwarf.h"
#include "object/elf_writer.h"
#include "object/unwind.h"

// Can only be worked out once the function of its two labels has been emitted.
typedef struct {
    ElfSection *section;
    IrRelocation relocation;
} LabelDifference;

typedef struct {
    Backend base;
    Elf elf;
    Assembler assembler;
    UnwindTables unwind;
    Dwarf *dwarf;
    VEC(LabelDifference) label_differences;
} X64Backend;

typedef struct {
    const char *name;
    uint32_t type;
    uint32_t flags;
} SectionKind;

static const SectionKind text_kind = {".text", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR};
static const SectionKind data_kind = {".data", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE};
static const SectionKind zero_kind = {".bss", SHT_NOBITS, SHF_ALLOC | SHF_WRITE};
static const SectionKind constant_kind = {".rodata", SHT_PROGBITS, SHF_ALLOC};
static const SectionKind relocated_kind = {".data.rel.ro", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE};
static const SectionKind tls_data_kind = {".tdata", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE | SHF_TLS};
static const SectionKind tls_zero_kind = {".tbss", SHT_NOBITS, SHF_ALLOC | SHF_WRITE | SHF_TLS};

// Whether `name` is `family`, or that and a suffix after a dot.
static bool is_in_family(const char *name, const char *family)
{
    size_t length = strlen(family);
    return !strncmp(name, family, length) && (!name[length] || name[length] == '.');
}

static uint32_t type_of_named_section(const char *name)
{
    static const SectionKind families[] = {
        {".init_array", SHT_INIT_ARRAY, 0},
        {".fini_array", SHT_FINI_ARRAY, 0},
        {".preinit_array", SHT_PREINIT_ARRAY, 0},
        {".note", SHT_NOTE, 0},
        {".bss", SHT_NOBITS, 0},
        {".tbss", SHT_NOBITS, 0},
    };
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (is_in_family(name, families[i].name))
            return families[i].type;
    }
    return SHT_PROGBITS;
}

// Sections in different groups may share a name, which keeps objects small.
static ElfSection *section_for(X64Backend *x64, IrSymbol *symbol, SectionKind kind,
                               bool own_section)
{
    Elf *elf = &x64->elf;
    if (symbol->section) {
        kind.name = symbol->section;
        kind.type = type_of_named_section(symbol->section);
    } else if (own_section) {
        kind.name = arena_format(elf->arena, "%s.%s", kind.name, symbol->name);
    }
    if (symbol->is_retained)
        kind.flags |= SHF_GNU_RETAIN;
    if (symbol->comdat || symbol->is_retained)
        return elf_new_section(elf, kind.name, kind.type, kind.flags, symbol->comdat);
    return elf_shared_section(elf, kind.name, kind.type, kind.flags);
}

static void define_function(Backend *backend, IrFunction *f)
{
    enum {
        FUNCTION_ALIGN = 16
    };
    X64Backend *x64 = (X64Backend *)backend;
    IrSymbol *symbol = f->symbol;
    if (symbol->is_naked || symbol->realigns_stack || f->signature->is_ms_abi) {
        backend->lacks = arena_format(x64->elf.arena, "an attribute of '%s'", symbol->name);
        return;
    }
    ElfSection *section = section_for(x64, symbol, text_kind, backend->options.function_sections);
    if (section->type == SHT_NOBITS) {
        diag_error(backend->diag, f->start_loc, "section '%s' cannot hold code", section->name);
        return;
    }
    elf_align(section, symbol->align > FUNCTION_ALIGN ? symbol->align : FUNCTION_ALIGN);
    if (symbol->prefix) {
        bytes_fill(&section->bytes, 0, FUNCTION_ALIGN - sizeof symbol->prefix);
        bytes_add_number(&section->bytes, symbol->prefix, sizeof symbol->prefix);
    }
    GeneratorContext context = {backend, &x64->elf, &x64->assembler};
    FunctionCode code = x64_generate(&context, f, section);
    if (backend->lacks)
        return;
    elf_define(&x64->elf, symbol, section, code.start, code.size);
    if (!backend->options.omit_unwind_tables || !symbol->is_nounwind || f->personality)
        unwind_add_function(&x64->unwind, &code);
    else if (x64->dwarf)
        unwind_add_for_debugger(&x64->unwind, &code);
    if (x64->dwarf && f->debug)
        dwarf_add_function(x64->dwarf, &code);
}

static bool is_all_zero(const IrData *data)
{
    if (data->relocation_count)
        return false;
    for (uint64_t i = 0; data->bytes && i < data->size; i++) {
        if (data->bytes[i])
            return false;
    }
    return true;
}

static bool is_mergeable_string(const IrSymbol *symbol, const IrData *data)
{
    return symbol->is_string && symbol->linkage == IR_LINK_PRIVATE && !symbol->section &&
           !symbol->comdat && symbol->align <= 1 && data->bytes && data->size &&
           memchr(data->bytes, 0, data->size) == data->bytes + data->size - 1;
}

static ElfSection *data_section(X64Backend *x64, IrSymbol *symbol, const IrData *data)
{
    if (is_mergeable_string(symbol, data)) {
        ElfSection *strings = elf_shared_section(&x64->elf, ".rodata.str1.1", SHT_PROGBITS,
                                                 SHF_ALLOC | SHF_MERGE | SHF_STRINGS);
        strings->entry_size = 1;
        return strings;
    }
    SectionKind kind;
    if (symbol->tls)
        kind = is_all_zero(data) ? tls_zero_kind : tls_data_kind;
    else if (symbol->is_constant || symbol->is_string)
        kind = data->relocation_count ? relocated_kind : constant_kind;
    else
        kind = is_all_zero(data) ? zero_kind : data_kind;
    return section_for(x64, symbol, kind, x64->base.options.data_sections);
}

static void relocate_data(X64Backend *x64, ElfSection *section, IrRelocation relocation)
{
    if (relocation.minus) {
        vec_push(x64->elf.arena, &x64->label_differences, ((LabelDifference){section, relocation}));
        return;
    }
    ElfRelocation entry = {relocation.offset, relocation.addend,
                           elf_symbol(&x64->elf, relocation.symbol), R_X86_64_64};
    elf_relocate(&x64->elf, section, entry);
}

static void define_data(Backend *backend, IrSymbol *symbol, const IrData *data)
{
    X64Backend *x64 = (X64Backend *)backend;
    uint32_t align = symbol->align ? symbol->align : 1;
    if (symbol->linkage == IR_LINK_COMMON && !symbol->tls && !symbol->section &&
        is_all_zero(data)) {
        elf_define_common(&x64->elf, symbol, data->size, align);
        return;
    }
    ElfSection *section = data_section(x64, symbol, data);
    if (section->type == SHT_NOBITS && !is_all_zero(data)) {
        diag_error(backend->diag, 0, "'%s' is not all zeros, so section '%s' cannot hold it",
                   symbol->name, section->name);
        return;
    }
    uint64_t start = elf_align(section, align);
    elf_define(&x64->elf, symbol, section, start, data->size);
    if (section->type == SHT_NOBITS)
        section->bytes.size += data->size;
    else if (data->bytes)
        bytes_add(&section->bytes, data->bytes, data->size);
    else
        bytes_fill(&section->bytes, 0, data->size);
    for (uint32_t i = 0; i < data->relocation_count; i++) {
        IrRelocation relocation = data->relocations[i];
        relocation.offset += start;
        relocate_data(x64, section, relocation);
    }
}

static void define_alias(Backend *backend, IrSymbol *symbol, IrSymbol *target)
{
    elf_define_alias(&((X64Backend *)backend)->elf, symbol, target);
}

static void add_hook(Backend *backend, IrSymbol *function, bool at_exit, uint32_t priority,
                     IrSymbol *comdat)
{
    Elf *elf = &((X64Backend *)backend)->elf;
    const char *name = at_exit ? ".fini_array" : ".init_array";
    if (priority != BACKEND_DEFAULT_PRIORITY)
        name = arena_format(elf->arena, "%s.%05u", name, priority);
    uint32_t type = at_exit ? SHT_FINI_ARRAY : SHT_INIT_ARRAY;
    ElfSection *section = comdat ? elf_new_section(elf, name, type, SHF_ALLOC | SHF_WRITE, comdat)
                                 : elf_shared_section(elf, name, type, SHF_ALLOC | SHF_WRITE);
    elf_align(section, 8);
    elf_add_reference(elf, section, R_X86_64_64, 8, elf_symbol(elf, function), 0);
}

static ElfSymbol entry_of(X64Backend *x64, IrSymbol *symbol)
{
    ElfSymbolId id = elf_symbol(&x64->elf, symbol);
    return x64->elf.symbols.items[id];
}

static void resolve_label_differences(X64Backend *x64)
{
    vec_each (difference, x64->label_differences) {
        IrRelocation relocation = difference->relocation;
        ElfSymbol plus = entry_of(x64, relocation.symbol);
        ElfSymbol minus = entry_of(x64, relocation.minus);
        if (!plus.section || plus.section != minus.section)
            diag_error(x64->base.diag, 0, "cannot subtract the addresses of unrelated labels");
        uint64_t value = plus.value - minus.value + (uint64_t)relocation.addend;
        memcpy(difference->section->bytes.data + relocation.offset, &value,
               relocation.size ? relocation.size : sizeof value);
    }
}

static void check_assembly(Backend *backend, const char *text)
{
    if (!directives_are_known(backend->module->arena, text))
        backend->lacks = "assembly at file scope";
}

static ObjectFile finish(Backend *backend)
{
    X64Backend *x64 = (X64Backend *)backend;
    Elf *elf = &x64->elf;
    resolve_label_differences(x64);
    vec_each (text, backend->module->assembly)
        directives_apply(elf, backend->module, *text);
    x64_note_guards(elf, backend->options.hardening);
    Bytes split = x64->dwarf ? dwarf_finish(x64->dwarf) : (Bytes){0};
    ElfSection *comment =
        elf_shared_section(elf, ".comment", SHT_PROGBITS, SHF_MERGE | SHF_STRINGS);
    comment->entry_size = 1;
    bytes_add_string(&comment->bytes, backend->options.producer);
    elf_shared_section(elf, ".note.GNU-stack", SHT_PROGBITS, 0); // the stack holds no code
    Bytes file = elf_write(elf);
    backend->split_debug = (ObjectFile){split.data, split.size};
    return (ObjectFile){file.data, file.size};
}

Backend *backend_x64_new(Arena *arena, Diagnostics *diag, const BackendOptions *options)
{
    static const BackendMethods methods = {.define_function = define_function,
                                           .define_data = define_data,
                                           .define_alias = define_alias,
                                           .add_hook = add_hook,
                                           .finish = finish,
                                           .check_assembly = check_assembly,
                                           .has_vector_instruction = x64_has_vector_instruction};
    X64Backend *x64 = arena_new(arena, X64Backend);
    IrModule *module = arena_new(arena, IrModule);
    module->arena = arena;
    x64->base = (Backend){.methods = &methods, .options = *options, .diag = diag, .module = module};
    elf_init(&x64->elf, arena, path_file_name(options->source_path));
    x64->assembler.code.arena = arena;
    x64->unwind = (UnwindTables){
        .elf = &x64->elf, .module = module, .function_sections = options->function_sections};
    if (options->debug_level != DEBUG_LEVEL_NONE) {
        x64->base.debug = debug_unit_new(arena);
        DwarfOptions dwarf_options = {
            .version = options->dwarf_version == 4 ? 4 : 5,
            .producer = options->producer,
            .source_path = options->source_path,
            .directory = options->directory,
            .split_path = options->dwarf_version == 5 ? options->split_debug_path : NULL,
            .prefix_maps = options->prefix_maps};
        x64->dwarf = dwarf_new(&x64->elf, x64->base.debug, diag->sources, &dwarf_options);
    }
    return &x64->base;
}
