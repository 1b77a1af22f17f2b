int first, second;
int *table[] = {&first, &first, [0] = 0, [1] = &second};
struct { char text[4]; } name = {.text = "abc", .text = "z"};

int main(void) { return !(table[0] == 0 && table[1] == &second && name.text[2] == 0); }
