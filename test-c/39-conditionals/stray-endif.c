int main(void) {}
#endif // error
