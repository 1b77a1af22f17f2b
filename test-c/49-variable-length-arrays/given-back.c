// However its scope is left, an array's room is used again. Ten of these would overflow the stack.
int touched;

void touch(volatile char *array) {
    array[0] = 1;
    touched += array[0];
}

int main(void) {
    int size = 1000000, round = 0;
    for (int i = 0; i < 20; i++) {
        char array[size];
        touch(array);
        if (i % 2) continue;
    }
    for (int i = 0; i < 10; i++)
        for (;;) {
            char array[size];
            touch(array);
            break;
        }
again:;
    char array[size];
    touch(array);
    if (++round < 10) goto again;
    return touched != 40;
}
