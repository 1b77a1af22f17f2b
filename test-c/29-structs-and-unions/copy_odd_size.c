// A copy must not spill into the next object.
int printf(const char *, ...);

struct seven { char bytes[7]; } row[3];

int main(void) {
    for (int i = 0; i < 21; i++)
        row[i / 7].bytes[i % 7] = 'a' + i;
    row[1] = row[0];
    printf("%.21s\n", (char *)row);
}
