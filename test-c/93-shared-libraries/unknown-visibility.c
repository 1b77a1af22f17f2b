int x __attribute__((visibility("secret"))); // error
