int printf(const char *, ...);

int main(void) {
    for (int n = -4; n <= 3; n++) {
        switch (n) {
        case -3: printf("a");
        case -2: printf("b"); break;
        default: printf("?");
        case -1: printf("c"); break;
        case 0: printf("d");
        case 2: printf("e");
        }
        printf("\n");
    }
}
