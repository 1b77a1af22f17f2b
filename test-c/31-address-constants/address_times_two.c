int target;
long twice = (long)&target * 2; // error
