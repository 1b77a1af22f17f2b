int target, *first = &target;
int *second = first; // error
