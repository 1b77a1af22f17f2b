// However its scope is left, an array's room is used again.
char *seen;
int moves;

void note(char *array) {
    moves += seen && seen != array;
    seen = array;
}

int main(void) {
    int size = 100, round = 0;
    for (int i = 0; i < 4; i++) {
        char array[size];
        note(array);
        if (i == 1) continue;
        if (i == 3) break;
    }
again:;
    char array[size];
    note(array);
    if (++round < 3) goto again;
    return moves;
}
