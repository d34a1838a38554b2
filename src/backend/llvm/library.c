#include "backend/llvm/library.h"

#include "base/text.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

typedef void *Handle; // any of LLVM's opaque references
typedef void DiagnosticHandler(Handle info, void *state);

// X(name without "LLVM", result, parameters)
#define LLVM_FUNCTIONS(X)                                                                          \
    X(ContextCreate, Handle, (void))                                                               \
    X(ContextSetDiagnosticHandler, void, (Handle, DiagnosticHandler *, void *))                    \
    X(GetDiagInfoDescription, char *, (Handle))                                                    \
    X(GetDiagInfoSeverity, int, (Handle))                                                          \
    X(ParseCommandLineOptions, void, (int, const char *const *, const char *))                     \
    X(CreateMemoryBufferWithMemoryRangeCopy, Handle, (const void *, size_t, const char *))         \
    X(GetBufferStart, const uint8_t *, (Handle))                                                   \
    X(GetBufferSize, size_t, (Handle))                                                             \
    X(ParseIRInContext, int, (Handle, Handle, Handle *, char **))                                  \
    X(VerifyModule, int, (Handle, int, char **))                                                   \
    X(SetTarget, void, (Handle, const char *))                                                     \
    X(SetDataLayout, void, (Handle, const char *))                                                 \
    X(GetTargetFromTriple, int, (const char *, Handle *, char **))                                 \
    X(CreateTargetMachine, Handle,                                                                 \
      (Handle, const char *, const char *, const char *, int, int, int))                           \
    X(CreatePassBuilderOptions, Handle, (void))                                                    \
    X(PassBuilderOptionsSetLoopUnrolling, void, (Handle, int))                                     \
    X(PassBuilderOptionsSetLoopInterleaving, void, (Handle, int))                                  \
    X(PassBuilderOptionsSetLoopVectorization, void, (Handle, int))                                 \
    X(PassBuilderOptionsSetSLPVectorization, void, (Handle, int))                                  \
    X(RunPasses, Handle, (Handle, const char *, Handle, Handle))                                   \
    X(GetNamedGlobal, Handle, (Handle, const char *))                                              \
    X(AddGlobal, Handle, (Handle, Handle, const char *))                                           \
    X(DeleteGlobal, void, (Handle))                                                                \
    X(GetInitializer, Handle, (Handle))                                                            \
    X(SetInitializer, void, (Handle, Handle))                                                      \
    X(GetAggregateElement, Handle, (Handle, unsigned))                                             \
    X(GetAsString, const uint8_t *, (Handle, size_t *))                                            \
    X(ConstIntGetZExtValue, unsigned long long, (Handle))                                          \
    X(TypeOf, Handle, (Handle))                                                                    \
    X(IsNull, int, (Handle))                                                                       \
    X(IsAGlobalObject, Handle, (Handle))                                                           \
    X(SetLinkage, void, (Handle, int))                                                             \
    X(SetSection, void, (Handle, const char *))                                                    \
    X(SetAlignment, void, (Handle, unsigned))                                                      \
    X(GetComdat, Handle, (Handle))                                                                 \
    X(SetComdat, void, (Handle, Handle))                                                           \
    X(GetErrorMessage, char *, (Handle))                                                           \
    X(TargetMachineEmitToMemoryBuffer, int, (Handle, Handle, int, char **, Handle *))              \
    X(WriteBitcodeToMemoryBuffer, Handle, (Handle))                                                \
    X(PrintModuleToString, char *, (Handle))                                                       \
    X(DisposeMessage, void, (char *))

// The values of the C API's enumerations.
enum {
    SEVERITY_ERROR = 0,
    SEVERITY_WARNING = 1,
    VERIFIER_RETURNS_STATUS = 2,
    RELOCATION_STATIC = 1,
    RELOCATION_PIC = 2,
    SMALL_CODE_MODEL = 3, // the others follow in the order of AddressRange
    PRIVATE_LINKAGE = 9,
    ASSEMBLY_FILE = 0,
    OBJECT_FILE = 1,
};

// What LLVM allocates is not freed: the process ends soon after.
typedef struct {
    Arena *arena;
    Diagnostics *diag;
    const BackendOptions *options;
    const Target *target;
    void *library;
    Handle module;
    Handle machine;
#define X(name, result, parameters) result(*name) parameters;
    LLVM_FUNCTIONS(X)
#undef X
} Session;

const char *llvm_data_layout(const Target *target)
{
    if (target->processor == PROCESSOR_I386)
        return "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-"
               "S128";
    if (target->is_microsoft)
        return "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128";
    if (target_is_x86(target))
        return "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128";
    return "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32";
}

// Stores the address of a function in the function pointer at `pointer`.
static bool find_function(Session *session, const char *name, void *pointer)
{
    void *address = dlsym(session->library, name);
    if (!address)
        diag_error(session->diag, 0, "libLLVM 19 lacks the function '%s'", name);
    memcpy(pointer, (const void *)&address, sizeof address);
    return address != NULL;
}

static bool load_library(Session *session)
{
    session->library = dlopen("libLLVM.so.19.1", RTLD_LAZY | RTLD_LOCAL);
    if (!session->library) {
        diag_error(
            session->diag, 0,
            "this job needs LLVM 19's library; on Debian, install the package libllvm19 (%s)",
            dlerror());
        return false;
    }
#define X(name, result, parameters)                                                                \
    if (!find_function(session, "LLVM" #name, (void *)&session->name))                             \
        return false;
    LLVM_FUNCTIONS(X)
#undef X
    static const char *const parts[] = {"TargetInfo", "Target", "TargetMC", "AsmPrinter",
                                        "AsmParser"};
    const char *processor = target_is_x86(session->target) ? "X86" : "AArch64";
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        void (*initialize)(void);
        const char *name = arena_format(session->arena, "LLVMInitialize%s%s", processor, parts[i]);
        if (!find_function(session, name, (void *)&initialize))
            return false;
        initialize();
    }
    return true;
}

static void report_failure(Session *session, const char *prefix, const char *message)
{
    size_t length = strlen(message);
    while (length && message[length - 1] == '\n')
        length--;
    diag_error(session->diag, 0, "%s: %s%.*s", session->options->source_path, prefix, (int)length,
               message);
}

// Returns 0 unless the message is about inline assembly; then it is cut down to the complaint.
static SourceLoc take_assembly_place(char **message)
{
    const char *marker = strstr(*message, LLVM_ASSEMBLY_MARKER);
    char *text = strstr(*message, ": ");
    if (!marker || !text)
        return 0;
    SourceLoc loc = (SourceLoc)strtoul(marker + strlen(LLVM_ASSEMBLY_MARKER), NULL, 10);
    *message = text + strlen(": ");
    (*message)[strcspn(*message, "\n")] = '\0';
    return loc;
}

static void handle_diagnostic(Handle info, void *state)
{
    Session *session = state;
    char *message = session->GetDiagInfoDescription(info);
    char *text = message;
    SourceLoc loc = take_assembly_place(&text);
    int severity = session->GetDiagInfoSeverity(info);
    if (severity == SEVERITY_ERROR && loc)
        diag_error(session->diag, loc, "%s", text);
    else if (severity == SEVERITY_ERROR) // LLVM may crash if it goes on
        diag_fatal(session->diag, 0, "%s: %.*s", session->options->source_path,
                   (int)strcspn(text, "\n"), text);
    else if (severity == SEVERITY_WARNING)
        diag_warning(session->diag, loc, loc ? "inline-asm" : "backend-plugin", "%s", text);
    session->DisposeMessage(message);
}

// Upgrading debug information would check the module a second time, and abort if it is broken.
static void set_global_options(Session *session)
{
    const char *profile = session->options->llvm.profile_use;
    Arena *arena = session->arena;
    StringList words = {0};
    vec_push(arena, &words, "chime");
    vec_push(arena, &words, "-disable-auto-upgrade-debug-info");
    if (profile)
        vec_push(arena, &words, arena_format(arena, "-pgo-test-profile-file=%s", profile));
    vec_each (flag, session->options->llvm.flags)
        vec_push(arena, &words, *flag);
    session->ParseCommandLineOptions((int)words.count, words.items, "");
}

static bool read_module(Session *session, ObjectFile input, bool is_generated)
{
    const char *prefix = is_generated ? "internal error: LLVM rejects the code: " : "";
    set_global_options(session);
    Handle context = session->ContextCreate();
    session->ContextSetDiagnosticHandler(context, handle_diagnostic, session);
    Handle buffer = session->CreateMemoryBufferWithMemoryRangeCopy(input.bytes, input.size, "IR");
    char *message = NULL;
    if (session->ParseIRInContext(context, buffer, &session->module, &message) ||
        session->VerifyModule(session->module, VERIFIER_RETURNS_STATUS, &message)) {
        report_failure(session, prefix, message);
        return false;
    }
    session->SetTarget(session->module, session->target->triple);
    session->SetDataLayout(session->module, llvm_data_layout(session->target));
    return true;
}

static bool create_machine(Session *session)
{
    const LlvmOptions *llvm = &session->options->llvm;
    Handle target;
    char *message;
    if (session->GetTargetFromTriple(llvm->target->triple, &target, &message)) {
        report_failure(session, "", message);
        return false;
    }
    int effort = !llvm_optimises(llvm) || llvm->has_huge_function ? 0
                 : llvm->level <= '3'                             ? llvm->level - '0'
                                                                  : 2;
    int relocation = session->options->code_model == CODE_STATIC && !llvm->target->is_microsoft
                         ? RELOCATION_STATIC
                         : RELOCATION_PIC;
    session->machine = session->CreateTargetMachine(target, llvm->target->triple, llvm->target->cpu,
                                                    llvm->features, effort, relocation,
                                                    SMALL_CODE_MODEL + (int)llvm->address_range);
    return true;
}

// The pass that makes fat objects is also the C API's only way to the summary that ThinLTO needs.
// It serves ELF alone.
static bool embeds_bitcode(const LlvmOptions *llvm)
{
    if (!llvm->lto || llvm->target->is_microsoft || llvm->output == BACKEND_OUTPUT_LLVM_TEXT)
        return false;
    return llvm->lto == LTO_THIN || llvm->output != BACKEND_OUTPUT_BITCODE;
}

// Counters go in before optimisation, so that they describe the source; checks go in after it.
static const char *pipeline(Arena *arena, const LlvmOptions *llvm)
{
    Text passes = {.arena = arena};
    if (llvm->coverage_notes)
        text_add(&passes, "insert-gcov-profiling,");
    if (llvm->profile_generate || llvm->profile_use)
        text_add(&passes, "function(simplifycfg,sroa,early-cse),");
    if (llvm->profile_generate)
        text_add(&passes, "pgo-instr-gen,instrprof,");
    else if (llvm->profile_use)
        text_add(&passes, "pgo-instr-use,");
    static const char *const stages[] = {"default", "lto-pre-link", "thinlto-pre-link"};
    text_format(&passes, "%s<O%c>", stages[llvm->lto], llvm->level);
    if (llvm->sanitize_address)
        text_add(&passes, ",asan");
    if (llvm->sanitize_thread)
        text_add(&passes, ",tsan-module,function(tsan)");
    if (embeds_bitcode(llvm))
        text_format(&passes, ",name-anon-globals,embed-bitcode<%semit-summary>",
                    llvm->lto == LTO_THIN ? "thinlto;" : "");
    if (llvm->lto && llvm->output <= BACKEND_OUTPUT_ASSEMBLY)
        text_format(&passes, ",default<O%c>", llvm->level);
    return text_string(&passes);
}

static bool optimise(Session *session)
{
    const LlvmOptions *llvm = &session->options->llvm;

    Handle tuning = session->CreatePassBuilderOptions();
    session->PassBuilderOptionsSetLoopUnrolling(tuning, llvm->unrolls);
    session->PassBuilderOptionsSetLoopInterleaving(tuning, llvm->unrolls);
    session->PassBuilderOptionsSetLoopVectorization(tuning, llvm->vectorizes);
    session->PassBuilderOptionsSetSLPVectorization(tuning, llvm->vectorizes_straight_code);
    Handle error = session->RunPasses(session->module, pipeline(session->arena, llvm),
                                      session->machine, tuning);
    if (error)
        report_failure(session, "", session->GetErrorMessage(error));
    return !session->diag->error_count;
}

// Through the C API, LLVM would put these lists in .ctors and .dtors, which not every linker runs.
static void move_hooks(Session *session, const char *list_name, const char *section)
{
    Handle list = session->GetNamedGlobal(session->module, list_name);
    if (!list)
        return;
    Handle entry;
    for (unsigned i = 0; (entry = session->GetAggregateElement(session->GetInitializer(list), i));
         i++) {
        unsigned long long priority =
            session->ConstIntGetZExtValue(session->GetAggregateElement(entry, 0));
        Handle function = session->GetAggregateElement(entry, 1);
        Handle owner = session->GetAggregateElement(entry, 2);
        if (session->IsNull(function))
            continue;
        Handle pointer = session->AddGlobal(session->module, session->TypeOf(function), "hook");
        session->SetInitializer(pointer, function);
        session->SetLinkage(pointer, PRIVATE_LINKAGE);
        session->SetAlignment(pointer, session->target->pointer_size);
        session->SetSection(pointer,
                            priority == BACKEND_DEFAULT_PRIORITY
                                ? section
                                : arena_format(session->arena, "%s.%05llu", section, priority));
        if (session->IsAGlobalObject(owner))
            session->SetComdat(pointer, session->GetComdat(owner));
    }
    session->DeleteGlobal(list);
}

// GNU's assembler takes `.file N "FOLDER" "NAME"` only in DWARF 5, so the two become one path.
static ObjectFile join_file_names(Arena *arena, ObjectFile assembly)
{
    Text text = {.arena = arena};
    const char *rest = arena_string(arena, (const char *)assembly.bytes, assembly.size);
    for (const char *line; (line = strstr(rest, "\n\t.file\t"));) {
        const char *end = strchrnul(line + 1, '\n');
        const char *gap = memmem(line, (size_t)(end - line), "\" \"", 3);
        const char *name = gap ? gap + 3 : end;
        const char *kept = !gap ? end : *name == '/' ? strchr(line, '"') + 1 : gap;
        text_add_bytes(&text, rest, (size_t)(kept - rest));
        text_add(&text, gap && *name != '/' ? "/" : "");
        rest = name;
    }
    text_add(&text, rest);
    return (ObjectFile){(const uint8_t *)text.bytes, text.length};
}

static ObjectFile emit(Session *session)
{
    BackendOutput output = session->options->llvm.output;
    if (output == BACKEND_OUTPUT_LLVM_TEXT) {
        const char *text = session->PrintModuleToString(session->module);
        return (ObjectFile){(const uint8_t *)text, strlen(text)};
    }
    if (output == BACKEND_OUTPUT_BITCODE && embeds_bitcode(&session->options->llvm)) {
        Handle holder = session->GetNamedGlobal(session->module, "llvm.embedded.object");
        ObjectFile bitcode = {0};
        bitcode.bytes = session->GetAsString(session->GetInitializer(holder), &bitcode.size);
        return bitcode;
    }
    if (output != BACKEND_OUTPUT_BITCODE && !session->target->is_microsoft) {
        move_hooks(session, "llvm.global_ctors", ".init_array");
        move_hooks(session, "llvm.global_dtors", ".fini_array");
    }
    Handle buffer;
    char *message;
    if (output == BACKEND_OUTPUT_BITCODE) {
        buffer = session->WriteBitcodeToMemoryBuffer(session->module);
    } else if (session->TargetMachineEmitToMemoryBuffer(
                   session->machine, session->module,
                   output == BACKEND_OUTPUT_ASSEMBLY ? ASSEMBLY_FILE : OBJECT_FILE, &message,
                   &buffer)) {
        report_failure(session, "", message);
        return (ObjectFile){0};
    }
    ObjectFile file = {session->GetBufferStart(buffer), session->GetBufferSize(buffer)};
    if (output == BACKEND_OUTPUT_ASSEMBLY && session->options->dwarf_version < 5)
        return join_file_names(session->arena, file);
    return file;
}

ObjectFile llvm_run(Arena *arena, Diagnostics *diag, const BackendOptions *options,
                    ObjectFile input, bool is_generated)
{
    Session *session = arena_new(arena, Session);
    *session =
        (Session){.arena = arena, .diag = diag, .options = options, .target = options->llvm.target};
    if (load_library(session) && create_machine(session) &&
        read_module(session, input, is_generated) && optimise(session))
        return emit(session);
    return (ObjectFile){0};
}
