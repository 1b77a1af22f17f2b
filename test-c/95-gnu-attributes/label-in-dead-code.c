// A constant condition drops the label's code, but its address must still be something.
int main(void) {
    void *volatile places[] = {&&dropped, &&done};
    int one = 1 ? 1 : ({ dropped: 2; });
    goto *places[one];
done:
    return places[0] == 0;
}
