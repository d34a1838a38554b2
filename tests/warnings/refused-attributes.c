// RUN: ! $CC -fsyntax-only "$SRC" 2>errors && test "$(grep -c 'is not supported yet' errors)" = 2
void called(void) __attribute__((swiftcall));
void wiped(void) __attribute__((zero_call_used_regs("all")));
#if __has_attribute(swiftcall) || __has_attribute(zero_call_used_regs)
#error this is not supported yet, so it must be denied
#endif
