#include <stdio.h>

struct box { int width, height; const char *title; };
#define show(...) show_box((struct box){.width = 80, .height = 24, __VA_ARGS__})

void show_box(struct box box) {
    printf("%d x %d, %s\n", box.width, box.height, box.title ? box.title : "untitled");
}

int main(void) {
    show();
    show(.title = "tall", .height = 50);
}
