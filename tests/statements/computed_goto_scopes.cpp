struct Guard {
    ~Guard();
};
void no_label(void *place) { goto *place; } // error: a label whose address is taken
void past_destructor() {
    void *place = &&out;
    {
        Guard guard;
        goto *place; // error: cannot jump from this computed goto
    }
out:;
}
void past_initialiser() {
    void *place = &&in;
    goto *place; // error: cannot jump from this computed goto
    int value = 1;
in:
    value++;
}
void out_of_try() {
    void *place = &&out;
    try {
        goto *place; // error: cannot jump from this computed goto
    } catch (...) {
    }
out:;
}
void allowed() {
    Guard outer;
    void *place = &&next;
    {
        static Guard lasting;
        int value = 2;
        goto *place;
    }
next:
    Guard inner;
}
