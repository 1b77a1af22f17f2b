enum { STOP, ADD, DOWN, AGAIN };
#define NEXT do { if (is_limited && --fuel == 0) return -1; goto *handlers[*pc++]; } while (0)

int run(const long *code, int n) {
    static void *handlers[] = {&&stop, &&add, &&down, &&again};
    const long *pc = code;
    int total = 0, is_limited = 0, fuel = 1000;
    NEXT;
down:  n--;               NEXT;
add:   total += n;        NEXT;
stop:  return total;
again: if (n) pc = code;  NEXT;
}

int main(void) {
    static const long program[] = {ADD, DOWN, AGAIN, STOP};
    return run(program, 100) % 256;
}
