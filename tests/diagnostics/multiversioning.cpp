__attribute__((target("default"))) int count(); // error: multiversioning is not supported
