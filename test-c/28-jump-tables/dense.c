// Cases that lie close together are found with one indirect jump.
//: assembly has \bjmp\s+(r\w+$|.*\[)
int printf(const char *, ...);

int days(int month) {
    switch (month) {
    case 1: return 31;
    case 2: return 28;
    case 3: return 31;
    case 4: return 30;
    case 5: return 31;
    case 6: return 30;
    }
    return -1;
}

int main(void) {
    for (volatile int month = 1; month <= 6; month++)
        printf("%d\n", days(month));
}
