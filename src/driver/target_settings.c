#include "driver/target_settings.h"

#include "target/arm.h"
#include "target/cpu.h"

#include <string.h>

static void adjust_abi(Driver *driver)
{
    Target *target = &driver->target;
    target->has_short_enums = driver_choice(driver, OPTION_SHORT_ENUMS, false);
    if (driver_has(driver, OPTION_SHORT_WCHAR)) {
        bool is_short = driver_choice(driver, OPTION_SHORT_WCHAR, false);
        target->wchar_size = is_short ? 2 : 4;
        target->wchar_is_signed = !is_short && target_is_x86(target);
    }
    uint32_t pack =
        driver_number(driver, OPTION_PACK_SIZE, driver_choice(driver, OPTION_PACK, false));
    if (pack > 16 || (pack & (pack - 1)))
        diag_error(driver->diag, 0, "structures can be packed to 1, 2, 4, 8 or 16 bytes, not %u",
                   pack);
    target->pack = (uint8_t)pack;
    const char *version = driver_value(driver, OPTION_ABI_VERSION, "latest");
    target->has_old_template_names = strcmp(version, "17") == 0;
    if (!target->has_old_template_names && strcmp(version, "19") != 0 &&
        strcmp(version, "latest") != 0)
        diag_error(driver->diag, 0, "'-fclang-abi-compat=%s' is not supported", version);
}

static void adjust_target(Driver *driver)
{
    Target *target = &driver->target;
    target->char_is_signed = driver_choice(driver, OPTION_SIGNED_CHAR, target->char_is_signed);
    adjust_abi(driver);
    const Argument *cpu = arguments_last(&driver->arguments, OPTION_CPU);
    if (cpu && !target_set_cpu(driver->arena, target, cpu->value))
        diag_error(driver->diag, 0, "'%s' is not supported", cpu->word);
    const Argument *tuned = arguments_last(&driver->arguments, OPTION_TUNED_CPU);
    if (tuned && !arm_set_model(driver->arena, target, tuned->value))
        diag_error(driver->diag, 0, "'%s' is not supported", tuned->word);
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_FEATURE &&
            !target_set_feature(driver->arena, target, argument->value, argument->choice))
            diag_error(driver->diag, 0, "'%s' is not supported", argument->word);
    }
    if (target->processor == PROCESSOR_I386 && driver_choice(driver, OPTION_MS_EXTENSIONS, false))
        diag_error(driver->diag, 0, "'-fms-extensions' is not supported for 32-bit x86");
    const char *threads = driver_value(driver, OPTION_THREAD_MODEL, "posix");
    if (strcmp(threads, "posix") != 0)
        diag_error(driver->diag, 0, "'-mthread-model %s' is not supported", threads);
}

bool settings_choose_target(Driver *driver, const char *usual_triple)
{
    const char *triple = driver_value(driver, OPTION_TARGET, usual_triple);
    int word_size = driver_choice(driver, OPTION_WORD_SIZE, 0);
    if (word_size)
        triple = triple_with_word_size(driver->arena, triple, word_size);
    TripleStatus status = target_for_triple(driver->arena, triple, &driver->target);
    if (status == TRIPLE_UNKNOWN)
        diag_error(driver->diag, 0, "unknown target '%s'", triple);
    if (status == TRIPLE_SUPPORTED)
        adjust_target(driver);
    return status == TRIPLE_SUPPORTED;
}
