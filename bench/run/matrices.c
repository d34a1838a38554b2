// Dense floating-point loops: matrix products and a stencil.
#include <stdio.h>
#include <stdlib.h>

typedef struct { int size; double *cells; } Matrix;

static Matrix make(int size, int seed)
{
    Matrix m = {size, malloc(sizeof(double) * size * size)};
    for (int i = 0; i < size * size; i++)
        m.cells[i] = (i * seed % 17) / 1700.0;
    return m;
}

void multiply(Matrix *out, const Matrix *a, const Matrix *b)
{
    for (int i = 0; i < a->size; i++)
        for (int k = 0; k < a->size; k++)
            for (int j = 0; j < a->size; j++)
                out->cells[i * out->size + j] += a->cells[i * a->size + k] * b->cells[k * b->size + j];
}

void smooth(Matrix *out, const Matrix *in)
{
    int n = in->size;
    for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++) {
            const double *c = &in->cells[i * n + j];
            out->cells[i * n + j] = (c[-n] + c[-1] + c[1] + c[n]) / 4;
        }
}

int main(void)
{
    Matrix a = make(200, 3), b = make(200, 5), c = make(200, 7);
    for (int round = 0; round < 60; round++) {
        multiply(&c, &a, &b);
        for (int step = 0; step < 30; step++)
            smooth(&a, &b), smooth(&b, &a);
    }
    printf("%.4f\n", c.cells[12345]);
}
