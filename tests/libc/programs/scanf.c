#include "sweep.h"
#include <string.h>

int main(void) {
    static const char *const inputs[] = {
        "", " ", "12", " -12x", "+", "0x1f", "017 8", "0", "99999999999999999999", "abc def", "]a-z",
        "1.5e3", ".5", ".", "-inf", "infinity", "infi", "nan", "0x1.8p1", "%5", "1,2", "\xe9t\xe9",
    };
    static const char *const integers[] = {
        "%ld%n", "%li%n", "%lu%n", "%lx%n", "%lo%n", "%1ld%n", "%hhd%n", "%hd%n", "%d%n", " %%%ld%n",
        "%*d,%ld%n", "x%ld%n", "%p%n",
    };
    static const char *const texts[] = {
        "%s%n", "%2s%n", "%c%n", " %c%n", "%[a-c]%n", "%[^ ]%n", "%[]a-]%n", "%[^]]%n", "%*s%s%n",
    };
    for (size_t i = 0; i < COUNT(inputs); i++) {
        printf("input %zu:", i);
        for (size_t j = 0; j < COUNT(integers); j++) {
            long value = 0;
            int used = -1, count = sscanf(inputs[i], integers[j], &value, &used);
            printf(" %d/%ld/%d", count, value, used);
        }
        for (size_t j = 0; j < COUNT(texts); j++) {
            char text[30] = "";
            int used = -1, count = sscanf(inputs[i], texts[j], text, &used);
            printf(" %d/%zu/%d", count, strlen(text), used);
        }
        float single = 0;
        double value = 0;
        long double extended = 0;
        int used = -1, count = sscanf(inputs[i], "%lf%n", &value, &used);
        sscanf(inputs[i], "%3e", &single);
        sscanf(inputs[i], "%Lg", &extended);
        printf(" %d/%g/%d %g %Lg\n", count, value, used, single, extended);
    }

    FILE *file = tmpfile();
    fputs("3 apples\n4.5 pears\nrest", file);
    rewind(file);
    double amount;
    char name[10];
    while (fscanf(file, "%lf %9s", &amount, name) == 2)
        printf("%g of %s\n", amount, name);
    printf("next %c\n", fgetc(file));
    printf("%d", fscanf(file, "%3c", name));
    printf(" %d\n", fscanf(file, "%s", name));
}
