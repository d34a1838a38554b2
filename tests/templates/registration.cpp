// Code in a system header that nothing calls still instantiates static members.
#include "registration.h"
#include <stdio.h>
int total;
int enrol(int n) { return total += n; }
int main() { printf("%d\n", total); }
