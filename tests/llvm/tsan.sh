# ThreadSanitizer reports a data race, and stays quiet once a mutex or an atomic orders the accesses.
. "$TESTS/driver/lib.sh"
cat >main.c <<'END'
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>
int shared;
static atomic_int ready;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static void bump(void) {
  if (MUTEX) pthread_mutex_lock(&mutex);
  shared++;
  if (MUTEX) pthread_mutex_unlock(&mutex);
}
static void *first(void *unused) {
  bump();
  atomic_store_explicit(&ready, 1, ORDERED ? memory_order_release : memory_order_relaxed);
  return unused;
}
int main(void) {
  pthread_t thread;
  pthread_create(&thread, 0, first, 0);
  while (!atomic_load_explicit(&ready, ORDERED ? memory_order_acquire : memory_order_relaxed)) usleep(1000);
  bump();
  pthread_join(thread, 0);
  return shared != 2;
}
END
unset UBSAN_OPTIONS
export TSAN_OPTIONS=symbolize=0
for flags in "-DMUTEX=0 -DORDERED=0" "-DMUTEX=1 -DORDERED=0" "-DMUTEX=0 -DORDERED=1"; do
  $CC -O1 -fsanitize=thread -pthread $flags main.c -o t
  outcome "[$flags]" ./t
  ask "  race reported" grep 'ThreadSanitizer: data race' stderr.txt
done
