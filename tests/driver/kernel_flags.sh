# The flags of a kernel's build change the code as they say.
. "$TESTS/driver/lib.sh"
cat >unit.c <<'END'
extern long table[];
struct Wide { long words[4]; };
long leaf(long x) { volatile long kept[4] = {x}; return kept[0]; }
void copy(struct Wide *to, struct Wide *from) { *to = *from; }
long *address(void) { return table; }
long indirect(long (*function)(void)) { return function() + 1; }
END
code() { $CC -O2 -S -o - "$@" unit.c; }
object() { $CC -c "$@" unit.c && objdump -dr unit.o; }
shows "red zone" '-[0-9]+\(%rsp\)' code
shows "-mno-red-zone" '-[0-9]+\(%rsp\)' code -mno-red-zone
shows "vector registers" xmm code
shows "-mno-sse" xmm code -mno-sse -mno-mmx -mno-sse2 -mno-3dnow -mno-avx -mno-80387 -mno-fp-ret-in-387
shows "-mgeneral-regs-only" xmm object -mgeneral-regs-only
echo "__SSE2__:" $(macro __SSE2__ $CC -mno-sse) $(macro __SSE2_MATH__ $CC -mno-sse2)
shows "-mcmodel=kernel" 'R_X86_64_32S\s+table' object -O2 -fno-PIE -mcmodel=kernel
shows "-mcmodel=large" 'R_X86_64_64\s+table' object -fno-PIE -mcmodel=large
echo "model:" $(macro __code_model_kernel__ $CC -mcmodel=kernel) $(macro __code_model_small__ $CC -mcmodel=large)
shows "-mretpoline-external-thunk" __x86_indirect_thunk_r11 object -mretpoline-external-thunk
shows "-mfunction-return" __x86_return_thunk object -mfunction-return=thunk-extern
shows "-mharden-sls" int3 code -mharden-sls=all
shows "-fcf-protection=branch" endbr64 object -fcf-protection=branch
echo "__CET__:" $(macro __CET__ $CC -fcf-protection=branch) $(macro __CET__ $CC -fcf-protection=return)
shows "-fpatchable-function-entry" __patchable_function_entries code -fpatchable-function-entry=16,16
shows "the guard's place" '%gs:the_guard' code -fstack-protector-all -mstack-protector-guard-reg=gs \
  -mstack-protector-guard-symbol=the_guard -fno-PIE
not $CC -mstack-protector-guard-offset=-8 -c -o guard.o -fstack-protector -x c /dev/null 2>/dev/null
shows "-fzero-call-used-regs" 'xorl\s+%edi, %edi' code -fzero-call-used-regs=used-gpr
shows "-falign-functions" 'p2align\s+6' code -falign-functions=40
shows "-mbranch-protection" 'paciasp|hint\s+#25' code --target=aarch64-linux-gnu \
  -mbranch-protection=standard -march=armv8.2-a+crc -mcpu=cortex-a76

cat >big.c <<'END'
char huge[3UL << 30];
int small = 4;
int main(void) { huge[sizeof huge - 1] = 3; return huge[sizeof huge - 1] + small - 7; }
END
for model in medium large; do
  $CC -mcmodel=$model big.c -o big
  ask "3 GiB of data, $model" ./big
done
