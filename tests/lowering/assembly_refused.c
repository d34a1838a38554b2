// Assembly that needs an assembler is refused, not dropped.
int twice(int value)
{
    __asm__("addl %0, %0" : "+r"(value)); // error: this inline assembly is not supported yet
    return value;
}
