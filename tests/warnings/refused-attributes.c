// An attribute that would change a call is refused; one that only hardens code draws a warning.
// RUN: ! $CC -fsyntax-only "$SRC" 2>errors && FileCheck "$SRC" <errors
void called(void) __attribute__((swiftcall)); // CHECK: error: attribute 'swiftcall' is not supported
void wiped(void) __attribute__((zero_call_used_regs("all"))); // CHECK: warning: {{.*}}zero_call_used_regs
#if __has_attribute(swiftcall) || __has_attribute(zero_call_used_regs)
#error this is not supported yet, so it must be denied
#endif
// CHECK-NOT: must be denied
