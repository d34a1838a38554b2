#include "driver/option.h"

#include "base/spelling.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Diagnostics *diag;
    Arguments arguments;
} ArgumentParser;

StringList split_list(Arena *arena, const char *list, char separator)
{
    StringList pieces = {0};
    while (list) {
        const char *end = strchr(list, separator);
        vec_push(arena, &pieces, end ? arena_string(arena, list, (size_t)(end - list)) : list);
        list = end ? end + 1 : NULL;
    }
    return pieces;
}

StringList argument_words(Arena *arena, const Argument *argument)
{
    if (argument->option->form == FORM_JOINED)
        return split_list(arena, argument->value, ',');
    StringList words = {0};
    vec_push(arena, &words, argument->value);
    return words;
}

// Whether `word` is `-fno-name` and `spelling` is `-fname`.
static bool is_negation(const char *word, const char *spelling)
{
    return strncmp(word, spelling, 2) == 0 && strncmp(word + 2, "no-", 3) == 0 &&
           strcmp(word + 5, spelling + 2) == 0;
}

// How much of `word` the option accounts for; 0 if it is not that option.
static size_t match_length(const Option *option, const char *word)
{
    if (!*option->spelling || option->spelling[1] != word[1])
        return 0;
    if (option->form == FORM_SWITCH && is_negation(word, option->spelling))
        return strlen(word);
    size_t length = strlen(option->spelling);
    if (strncmp(word, option->spelling, length) != 0)
        return 0;
    bool takes_rest = option->form == FORM_JOINED || option->form == FORM_EITHER ||
                      (option->form == FORM_EQUALS && word[length] == '=');
    return takes_rest || !word[length] ? length : 0;
}

static const Option *find_option(const char *word)
{
    const Option *best = NULL;
    size_t best_length = 0;
    for (const Option *option = option_table; option->spelling; option++) {
        size_t length = match_length(option, word);
        if (length > best_length) {
            best = option;
            best_length = length;
        }
    }
    return best;
}

static void report_unknown(ArgumentParser *parser, const char *word)
{
    const char *equals = strchr(word, '=');
    size_t length = equals ? (size_t)(equals + 1 - word) : strlen(word);
    bool is_negated = length > 5 && strncmp(word + 2, "no-", 3) == 0;
    const char *best = NULL;
    size_t best_distance = length < 6 ? 2 : 3;
    for (const Option *option = option_table; option->spelling && length < 64; option++) {
        const char *name = option->spelling;
        if (is_negated && option->form == FORM_SWITCH)
            name = arena_format(parser->arena, "%.2sno-%s", name, name + 2);
        size_t distance = edit_distance(word, length, name, strlen(name));
        if (distance < best_distance && strlen(name) > 2) {
            best = name;
            best_distance = distance;
        }
    }
    if (best)
        diag_error(parser->diag, 0, "unknown argument '%s'; did you mean '%s%s'?", word, best,
                   word + length);
    else
        diag_error(parser->diag, 0, "unknown argument '%s'", word);
}

// Reads the option at `*index`, and moves to its last word.
static bool read_option(ArgumentParser *parser, StringList words, uint32_t *index,
                        Argument *argument)
{
    const char *word = words.items[*index];
    const char *name = word;
    const Option *option = find_option(name);
    // Long options may have a second dash.
    if (!option && word[1] == '-') {
        option = find_option(++name);
        option = option && strlen(option->spelling) > 3 ? option : NULL;
    }
    if (!option) {
        report_unknown(parser, word);
        return false;
    }

    *argument = (Argument){option->id, option->choice, word, NULL, option};
    if (option->form == FORM_SWITCH && strcmp(name, option->spelling) != 0)
        argument->choice = 0;
    if (option->form == FORM_FLAG || option->form == FORM_SWITCH)
        return true;
    const char *rest = name + strlen(option->spelling);
    argument->value = rest + (option->form == FORM_EQUALS && *rest);
    bool is_separate =
        option->id == OPTION_FOR_PROCESSOR || (option->form != FORM_JOINED && !*rest);
    if (is_separate && ++*index == words.count) {
        diag_error(parser->diag, 0, "the argument of '%s' is missing", word);
        return false;
    }
    if (is_separate)
        argument->value = words.items[*index];
    return true;
}

static void parse_words(ArgumentParser *parser, StringList words);

// `-Wp,-MD,FILE` names the dependency file too.
static void parse_preprocessor_flags(ArgumentParser *parser, const char *list)
{
    StringList words = split_list(parser->arena, list, ',');
    if (words.count == 2 && (!strcmp(words.items[0], "-MD") || !strcmp(words.items[0], "-MMD")))
        words.items[1] = arena_format(parser->arena, "-MF%s", words.items[1]);
    parse_words(parser, words);
}

static void parse_host_flag(ArgumentParser *parser, const Argument *argument)
{
    const Option *option = *argument->value ? find_option(argument->value) : NULL;
    if (option && option->id >= OPTION_PHASE && option->id <= OPTION_FOR_PROCESSOR)
        diag_error(parser->diag, 0, "'%s' cannot follow '%s'", argument->value, argument->word);
    else
        parse_words(parser, (StringList){(const char *[]){argument->value}, 1, 1});
}

static void parse_alias(ArgumentParser *parser, const Argument *argument)
{
    StringList words = split_list(parser->arena, argument->option->operand, ' ');
    const char **last = &words.items[words.count - 1];
    if (argument->value)
        *last = arena_format(parser->arena, "%s%s", *last, argument->value);
    parse_words(parser, words);
}

static void parse_words(ArgumentParser *parser, StringList words)
{
    StringList for_compiler = {0};
    for (uint32_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        Argument argument = {.id = OPTION_INPUT, .word = word, .value = word};
        if (!*word || (word[0] == '-' && word[1] && !read_option(parser, words, &i, &argument)))
            continue;
        if (argument.id == OPTION_ALIAS)
            parse_alias(parser, &argument);
        else if (argument.id == OPTION_FOR_PREPROCESSOR)
            parse_preprocessor_flags(parser, argument.value);
        else if (argument.id == OPTION_FOR_COMPILER && argument.choice)
            parse_host_flag(parser, &argument);
        else if (argument.id == OPTION_FOR_COMPILER)
            vec_push(parser->arena, &for_compiler, argument.value);
        else
            vec_push(parser->arena, &parser->arguments, argument);
    }
    if (for_compiler.count)
        parse_words(parser, for_compiler);
}

// A later flag may take it back.
static bool is_refused(const Arguments *arguments, const Argument *argument)
{
    if (argument->id != (argument->choice ? OPTION_REFUSED : OPTION_ALWAYS_ON))
        return false;
    for (const Argument *later = argument; later < arguments->items + arguments->count; later++) {
        if (later->option == argument->option && later->choice != argument->choice)
            return false;
    }
    return true;
}

Arguments arguments_parse(Arena *arena, Diagnostics *diag, StringList words)
{
    ArgumentParser parser = {.arena = arena, .diag = diag};
    parse_words(&parser, words);
    vec_each (argument, parser.arguments) {
        if (is_refused(&parser.arguments, argument))
            diag_error(diag, 0, "'%s' is not supported", argument->word);
    }
    return parser.arguments;
}

const Argument *arguments_last(const Arguments *arguments, OptionId id)
{
    for (uint32_t i = arguments->count; i--;) {
        if (arguments->items[i].id == id)
            return &arguments->items[i];
    }
    return NULL;
}

int arguments_choice(const Arguments *arguments, OptionId id, int otherwise)
{
    const Argument *last = arguments_last(arguments, id);
    return last ? last->choice : otherwise;
}

const char *arguments_value(const Arguments *arguments, OptionId id, const char *otherwise)
{
    const Argument *last = arguments_last(arguments, id);
    return last ? last->value : otherwise;
}

void options_print_completions(Arena *arena, FILE *file, const char *start)
{
    for (const Option *option = option_table; option->spelling; option++) {
        const char *name = option->spelling;
        if (!*name)
            continue;
        const char *negated = arena_format(arena, "%.2sno-%s", name, name + 2);
        if (option->form == FORM_EQUALS)
            name = arena_format(arena, "%s=", name);
        if (option->id != OPTION_REFUSED && strncmp(name, start, strlen(start)) == 0)
            fprintf(file, "%s\n", name);
        if (option->form == FORM_SWITCH && option->id != OPTION_ALWAYS_ON &&
            strncmp(negated, start, strlen(start)) == 0)
            fprintf(file, "%s\n", negated);
    }
}

void options_print_help(FILE *file)
{
    static const char *const separators[] = {
        [FORM_FLAG] = "",      [FORM_SWITCH] = "",  [FORM_JOINED] = "",
        [FORM_SEPARATE] = " ", [FORM_EITHER] = " ", [FORM_EQUALS] = "="};
    for (const Option *option = option_table; option->spelling; option++) {
        const char *spelling = option->spelling;
        if (!*spelling) {
            fprintf(file, "\n%s:\n", option->help);
        } else if (option->help) {
            int width = fprintf(file, "  %.2s%s%s%s%s", spelling,
                                option->form == FORM_SWITCH ? "[no-]" : "", spelling + 2,
                                separators[option->form], option->operand ? option->operand : "");
            fprintf(file, "%*s  %s\n", width < 29 ? 29 - width : 0, "", option->help);
        }
    }
}
