// RUN: . "$TESTS/windows/env"; use_mingw_headers; solo
// The whole of mingw-w64's <windows.h>, read for the Microsoft target.
#include <windows.h>
#include <stdio.h>
#include <stdlib.h>
#include <math.h>
static int __cdecl descending(const void *a, const void *b) { return *(const int *)b - *(const int *)a; }
int main(void) {
    printf("%zu %zu %zu %zu\n", sizeof(CONTEXT), _Alignof(CONTEXT), sizeof(BITMAPFILEHEADER), sizeof(IMAGE_NT_HEADERS));
    LARGE_INTEGER big = {.QuadPart = 0x500000007};
    volatile LONG count = 1;
    InterlockedExchangeAdd(&count, 41);
    printf("%ld %lu %ld\n", big.HighPart, big.LowPart, count);
    HANDLE file = CreateFileW(L"made.txt", GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    DWORD written;
    WriteFile(file, "seven!\n", 7, &written, NULL);
    printf("%lu %lu\n", written, GetFileSize(file, NULL));
    CloseHandle(file);
    int numbers[] = {2, 9, 4};
    qsort(numbers, 3, sizeof *numbers, descending);
    printf("%d %d %d %g\n", numbers[0], numbers[1], numbers[2], pow(strtod("1.5", NULL), numbers[2]));
}
