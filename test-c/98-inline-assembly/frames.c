__attribute__((noinline)) static void *caller(void) { return __builtin_return_address(0); }

int main(void) {
    volatile char local = 0;
    long into_main = (char *)caller() - (char *)main;
    long above_local = (char *)__builtin_frame_address(0) - (char *)&local;
    return !(into_main > 0 && into_main < 500 && above_local > 0 && above_local < 500);
}
