// What the command line asks of the LLVM back end. Invalid values are reported.
#ifndef CHIME_DRIVER_LLVM_SETTINGS_H
#define CHIME_DRIVER_LLVM_SETTINGS_H

#include "driver/code_settings.h"

LlvmOptions settings_llvm(const Driver *driver, const Input *input, const Language *lang);

// What in the options only the LLVM back end can do; null if nothing.
const char *settings_llvm_reason(const Driver *driver, const BackendOptions *options);

LtoKind settings_lto(const Driver *driver);

#endif
