int values[4], n;
int *chosen = &values[n]; // error
