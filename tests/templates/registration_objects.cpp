// A static member that only its constructor makes matter is instantiated from an unused body too.
#include "registration_objects.h"
#include <stdio.h>
int total;
int main() { printf("%d\n", total); }
