/* The only label of a computed goto stays where it is, though it just returns. */
__attribute__((noinline)) void *same(void *address) { return address; }

int main(void) {
    static void *volatile target = &&out;
    goto *same(target);
out:
    return 0;
}
