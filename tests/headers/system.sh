# The C and POSIX headers compile together, as each C standard and as C++.
printf '#include <%s.h>\n' aio arpa/inet assert complex ctype dirent dlfcn elf errno fcntl fenv \
    float fnmatch getopt glob grp iconv inttypes iso646 langinfo limits link locale malloc math \
    net/if netdb netinet/in netinet/tcp poll pthread pwd regex sched search semaphore setjmp signal \
    spawn stdalign stdarg stdbool stddef stdint stdio stdlib string strings sys/epoll sys/ioctl \
    sys/mman sys/resource sys/select sys/socket sys/stat sys/time sys/types sys/uio sys/un sys/wait \
    syslog termios time uchar ucontext unistd wchar wctype wordexp >headers.h

for standard in c99 c11 c17 gnu89 gnu17; do
    $CC $OPT -std=$standard -D_GNU_SOURCE -c -x c headers.h -o headers.o
    echo "$standard"
done
$CXX $OPT -std=c++17 -c -x c++ headers.h -o headers.o
echo c++17
