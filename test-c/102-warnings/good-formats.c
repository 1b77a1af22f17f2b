//: messages lacks warning
#include <stdio.h>

int main(void) {
    float half = 0.5f;
    short small = 3;
    char word[8];
    sscanf("2.5 7 skip end", "%f %hd %*s %7[a-z]", &half, &small, word);
    printf("%.1f %hd %c %*d%% %zu %s\n", half, small, word[0], 3, 50, sizeof word, word);
}
