// A word that only looks like the name of a registering member has no body read.
// RUN: $CXX -c "$SRC"
# 4 "library.h" 3
int enrol();
template <class T> struct Entry { static inline int id = enrol(); };
template <class T> int touch() { return Entry<T>::id; }
inline int unrelated(int id, int touch) { return id + touch + unread; }
__attribute__((target("avx2"))) inline int intrinsic(Entry<int> *entry) { return entry->id + unread; }
