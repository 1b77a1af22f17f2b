int printf(const char *, ...);

_Thread_local int started = 40;
_Thread_local long zeroed[3];

int count(void) {
    static _Thread_local int calls;
    return ++calls;
}

int main(void) {
    int *p = &started;
    *p += count();
    zeroed[1] = count();
    printf("%d %ld %ld\n", started, zeroed[0], zeroed[1]);
}
