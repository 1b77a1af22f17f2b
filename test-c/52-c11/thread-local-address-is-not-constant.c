_Thread_local int mine;
int *whose = &mine; // error

int main(void) { return 0; }
