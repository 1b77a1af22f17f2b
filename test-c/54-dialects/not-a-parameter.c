int f(a)
    int b; // error
{
    return 0;
}

int main(void) { return 0; }
