int n;
int values[2] = {1, n}; // error
