int x __attribute__((visibility("shy"))); // error
int main(void) {}
