// The preprocessor: turns a main file and all that it includes into one array of tokens.
#ifndef CHIME_LEX_PREPROCESSOR_H
#define CHIME_LEX_PREPROCESSOR_H

#include "base/path.h"
#include "lex/literal.h"

#include <stdio.h>
#include <time.h>

typedef struct {
    const char *path;
    bool is_system;
} IncludePath;

typedef VEC(IncludePath) IncludePaths;

// What the floors above know, for `__has_builtin` and its relatives.
typedef struct {
    bool (*builtin_exists)(const char *name, const Language *lang, const Target *target);
    bool (*trait_exists)(const char *name);
    long (*attribute_version)(const char *scope_or_null, const char *name, bool standard_syntax,
                              const Language *lang);
    bool (*attribute_is_hint)(const char *name);
    bool (*declspec_exists)(const char *name);
    bool (*warning_exists)(const char *name);
} FeatureQueries;

typedef enum {
    PREPROCESS_FOR_PARSER,
    PREPROCESS_FOR_PRINTING, // keeps pragmas, file changes and stray characters
} PreprocessPurpose;

typedef enum {
    LISTING_NONE,
    LISTING_DOTS,  // -H
    LISTING_NOTES, // /showIncludes
} HeaderListing;

typedef struct {
    PreprocessPurpose purpose;
    const char *path;         // "-" is the standard input
    const char *predefined;   // directives that act as a system header
    const char *command_line; // the directives of -D and -U
    StringList macro_files;   // -imacros
    const char *start_text;   // if set, is read in place of the first `skipped_bytes` of the source
    const char *start_path;   // of the file that `start_text` comes from
    uint32_t skipped_bytes;
    StringList forced_files;   // -include
    IncludePaths folders;      // in search order
    uint32_t first_angled;     // the folders before this one serve `#include "..."` alone
    StringList embed_folders;  // --embed-dir
    PrefixMaps prefix_maps;    // for `__FILE__`
    struct tm now;             // for `__DATE__` and `__TIME__`
    bool is_assembly;          // a `#` that starts no directive is text
    bool allows_missing_files; // -MG
    bool keeps_definitions;    // -dD
    bool keeps_comments;       // -C
    HeaderListing header_listing;
    const char *missing_header_hint; // added to the error; may be null
    FeatureQueries queries;
} PreprocessOptions;

typedef struct Preprocessor Preprocessor;

// Both arguments must outlive the result. Errors go to `context->diag`; some, such as a missing
// header, end the process.
Preprocessor *preprocess(const LiteralContext *context, const PreprocessOptions *options);

const TokenStream *preprocessor_tokens(const Preprocessor *pp);

// Each file that was read, once, beginning with the main file.
IncludePaths preprocessor_files(const Preprocessor *pp);

// Writes the unit as source text.
void preprocessor_print(Preprocessor *pp, FILE *file, bool line_markers);

// Writes a `#define` for each macro that is defined at the end, in the order of their names.
void preprocessor_print_macros(Preprocessor *pp, FILE *file);

#endif
