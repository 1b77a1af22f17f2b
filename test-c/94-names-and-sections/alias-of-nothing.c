int f(void) __attribute__((alias("nowhere"))); // error
int main(void) {}
