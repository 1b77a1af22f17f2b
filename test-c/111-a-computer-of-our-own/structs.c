//: options --backend w16
int printf(const char *, ...);

struct name { char letters[5]; };

struct name shifted(int before, struct name name, int after) {
    for (int i = 0; i < 4; i++)
        name.letters[i] += before - after;
    return name;
}

int main(void) {
    struct name names[3] = {{"HAL."}};
    names[1] = shifted(3, names[0], 2);
    printf("%s %s %d\n", names[0].letters, names[1].letters, names[2].letters[4]);
}
