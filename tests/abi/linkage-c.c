// C's inline and tentative definitions.
// RUN: bash "$DIR/same-symbols.sh" "$CC" "$REF_CC"
// RUN: bash "$DIR/same-symbols.sh" "$CC" "$REF_CC" -fcommon -fvisibility=hidden
const int constant = 1;
int tentative;
static int file_only;
inline int only_inline(void) { return 0; }
inline int also_extern(void) { return 0; }
extern int also_extern(void);
extern inline __attribute__((gnu_inline)) int gnu_only(void) { return 0; }
inline __attribute__((gnu_inline)) int gnu_emitted(void) { return 0; }
int renamed(void) __asm__("other_name");
int use(void)
{
    extern int from_block;
    static int count;
    return only_inline() + gnu_only() + renamed() + from_block + file_only + count++;
}
