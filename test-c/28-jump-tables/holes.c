// With no default, a value between two cases leaves the switch.
int printf(const char *, ...);

int main(void) {
    for (int n = 0; n < 12; n++) {
        int letter = '.';
        switch (n) {
        case 10: letter = 'e'; break;
        case 1: letter = 'a'; break;
        case 7: letter = 'd'; break;
        case 2: letter = 'b'; break;
        case 5: letter = 'c'; break;
        }
        printf("%c", letter);
    }
    printf("\n");
}
