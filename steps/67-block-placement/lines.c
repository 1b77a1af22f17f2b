int lines;

void new_line(void) { lines++; }

int width(const char *text) {
    int column = 0;
    for (; *text; text++) {
        if (*text == '\n') new_line();
        else column++;
    }
    return column;
}

int main(void) {
    return width("Tyger Tyger, burning bright,\nIn the forests of the night;\n"
                 "What immortal hand or eye,\nCould frame thy fearful symmetry?\n");
}
