void use(char *);
void huge(void) // error: stack frame of 'huge' exceeds the limit
{
    char first[1500000000], second[1500000000];
    use(first), use(second);
}
