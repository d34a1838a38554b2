#include "sema/message/library_names.h"

#include <string.h>

static const LibraryNames table[] = {
    {"assert", LIBRARY_C, 0, " assert "},
    {"ctype", LIBRARY_C, 0,
     " isalnum isalpha isdigit islower isprint ispunct isspace isupper isxdigit tolower toupper "},
    {"errno", LIBRARY_C, 0, " errno EAGAIN EDOM EINTR EINVAL ENOENT ENOMEM ERANGE "},
    {"float", LIBRARY_C, 0, " DBL_EPSILON DBL_MAX DBL_MIN FLT_EPSILON FLT_MAX FLT_MIN "},
    {"inttypes", LIBRARY_C, 0, " PRId32 PRId64 PRIu32 PRIu64 PRIx32 PRIx64 "},
    {"limits", LIBRARY_C, 0,
     " CHAR_BIT CHAR_MAX INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN UCHAR_MAX UINT_MAX "
     "ULONG_MAX "},
    {"math", LIBRARY_C, 0,
     " INFINITY M_PI NAN acos asin atan atan2 cbrt ceil cos exp fabs floor fmax fmin fmod hypot "
     "isinf isnan log log10 log2 pow round sin sqrt tan "},
    {"setjmp", LIBRARY_C, 0, " jmp_buf longjmp setjmp "},
    {"signal", LIBRARY_C, 0, " SIGINT SIGTERM raise sig_atomic_t signal "},
    {"stdarg", LIBRARY_C, 0, " va_arg va_copy va_end va_list va_start "},
    {"stdbool", LIBRARY_C, 0, " bool false true "},
    {"stddef", LIBRARY_C, 0, " NULL max_align_t offsetof ptrdiff_t size_t "},
    {"stdint", LIBRARY_C, 0,
     " INT32_MAX INT64_MAX SIZE_MAX UINT32_MAX UINT64_MAX int16_t int32_t int64_t int8_t intmax_t "
     "intptr_t uint16_t uint32_t uint64_t uint8_t uintmax_t uintptr_t "},
    {"stdio", LIBRARY_C, 0,
     " EOF FILE fclose fflush fgetc fgets fopen fprintf fputc fputs fread fscanf fseek ftell "
     "fwrite getchar perror printf putchar puts scanf snprintf sprintf sscanf stderr stdin stdout "
     "vfprintf vsnprintf "},
    {"stdlib", LIBRARY_C, 0,
     " EXIT_FAILURE EXIT_SUCCESS RAND_MAX abort abs atexit atof atoi atol bsearch calloc exit free "
     "getenv malloc qsort rand realloc srand strtod strtol strtoul system "},
    {"string", LIBRARY_C, 0,
     " memchr memcmp memcpy memmove memset strcat strchr strcmp strcpy strdup strerror strlen "
     "strncat strncmp strncpy strrchr strstr strtok "},
    {"time", LIBRARY_C, 0,
     " CLOCKS_PER_SEC clock clock_t difftime gmtime localtime mktime strftime time time_t "},
    {"fcntl", LIBRARY_POSIX, 0, " O_CREAT O_RDONLY O_RDWR O_WRONLY open "},
    {"pthread", LIBRARY_POSIX, 0, " pthread_create pthread_join pthread_mutex_t pthread_t "},
    {"unistd", LIBRARY_POSIX, 0, " close fork getpid pid_t read sleep ssize_t usleep write "},
    {"algorithm", LIBRARY_CXX, 0,
     " all_of any_of binary_search copy copy_if count count_if equal fill find find_if for_each "
     "lower_bound max max_element min min_element none_of remove_if reverse shuffle sort "
     "stable_sort transform unique upper_bound "},
    {"algorithm", LIBRARY_CXX, 2017, " clamp "},
    {"any", LIBRARY_CXX, 2017, " any any_cast "},
    {"array", LIBRARY_CXX, 0, " array "},
    {"atomic", LIBRARY_CXX, 0, " atomic atomic_flag memory_order "},
    {"bit", LIBRARY_CXX, 2020, " bit_cast countl_zero countr_zero endian popcount "},
    {"bitset", LIBRARY_CXX, 0, " bitset "},
    {"charconv", LIBRARY_CXX, 2017, " from_chars to_chars "},
    {"chrono", LIBRARY_CXX, 0, " chrono "},
    {"compare", LIBRARY_CXX, 2020, " partial_ordering strong_ordering weak_ordering "},
    {"complex", LIBRARY_CXX, 0, " complex "},
    {"concepts", LIBRARY_CXX, 2020,
     " convertible_to derived_from floating_point integral invocable same_as "},
    {"condition_variable", LIBRARY_CXX, 0, " condition_variable "},
    {"coroutine", LIBRARY_CXX, 2020, " coroutine_handle suspend_always suspend_never "},
    {"cstddef", LIBRARY_CXX, 0, " nullptr_t "},
    {"cstddef", LIBRARY_CXX, 2017, " byte "},
    {"deque", LIBRARY_CXX, 0, " deque "},
    {"exception", LIBRARY_CXX, 0, " exception exception_ptr terminate "},
    {"expected", LIBRARY_CXX, 2023, " expected unexpected "},
    {"filesystem", LIBRARY_CXX, 2017, " filesystem "},
    {"format", LIBRARY_CXX, 2020, " format format_to formatter "},
    {"forward_list", LIBRARY_CXX, 0, " forward_list "},
    {"fstream", LIBRARY_CXX, 0, " fstream ifstream ofstream "},
    {"functional", LIBRARY_CXX, 0,
     " bind cref function greater hash less plus ref reference_wrapper "},
    {"functional", LIBRARY_CXX, 2017, " invoke "},
    {"future", LIBRARY_CXX, 0, " async future packaged_task promise "},
    {"initializer_list", LIBRARY_CXX, 0, " initializer_list "},
    {"iomanip", LIBRARY_CXX, 0, " put_time quoted setfill setprecision setw "},
    {"iostream", LIBRARY_CXX, 0,
     " boolalpha cerr cin clog cout endl fixed flush hex ios istream ostream "},
    {"iterator", LIBRARY_CXX, 0,
     " advance back_inserter distance istream_iterator next ostream_iterator prev "},
    {"limits", LIBRARY_CXX, 0, " numeric_limits "},
    {"list", LIBRARY_CXX, 0, " list "},
    {"map", LIBRARY_CXX, 0, " map multimap "},
    {"memory", LIBRARY_CXX, 0,
     " allocator enable_shared_from_this make_shared shared_ptr unique_ptr weak_ptr "},
    {"memory", LIBRARY_CXX, 2014, " make_unique "},
    {"mutex", LIBRARY_CXX, 0, " call_once lock_guard mutex once_flag recursive_mutex unique_lock "},
    {"mutex", LIBRARY_CXX, 2017, " scoped_lock "},
    {"new", LIBRARY_CXX, 0, " bad_alloc nothrow "},
    {"numbers", LIBRARY_CXX, 2020, " numbers "},
    {"numeric", LIBRARY_CXX, 0, " accumulate inner_product iota partial_sum "},
    {"numeric", LIBRARY_CXX, 2017, " gcd lcm reduce "},
    {"optional", LIBRARY_CXX, 2017, " make_optional nullopt optional "},
    {"print", LIBRARY_CXX, 2023, " print println "},
    {"queue", LIBRARY_CXX, 0, " priority_queue queue "},
    {"random", LIBRARY_CXX, 0,
     " mt19937 normal_distribution random_device uniform_int_distribution "
     "uniform_real_distribution "},
    {"ranges", LIBRARY_CXX, 2020, " ranges views "},
    {"regex", LIBRARY_CXX, 0, " regex regex_match regex_replace regex_search smatch "},
    {"set", LIBRARY_CXX, 0, " multiset set "},
    {"shared_mutex", LIBRARY_CXX, 2017, " shared_lock shared_mutex "},
    {"source_location", LIBRARY_CXX, 2020, " source_location "},
    {"span", LIBRARY_CXX, 2020, " span "},
    {"sstream", LIBRARY_CXX, 0, " istringstream ostringstream stringstream "},
    {"stack", LIBRARY_CXX, 0, " stack "},
    {"stdexcept", LIBRARY_CXX, 0,
     " invalid_argument length_error logic_error out_of_range overflow_error runtime_error "},
    {"string", LIBRARY_CXX, 0, " getline stod stof stoi stol string to_string wstring "},
    {"string_view", LIBRARY_CXX, 2017, " string_view "},
    {"system_error", LIBRARY_CXX, 0, " errc error_code system_error "},
    {"thread", LIBRARY_CXX, 0, " this_thread thread "},
    {"thread", LIBRARY_CXX, 2020, " jthread "},
    {"tuple", LIBRARY_CXX, 0, " make_tuple tie tuple "},
    {"tuple", LIBRARY_CXX, 2017, " apply "},
    {"type_traits", LIBRARY_CXX, 0,
     " conditional decay enable_if false_type is_base_of is_integral is_same remove_reference "
     "true_type "},
    {"type_traits", LIBRARY_CXX, 2014, " conditional_t decay_t enable_if_t remove_reference_t "},
    {"type_traits", LIBRARY_CXX, 2017,
     " invoke_result_t is_base_of_v is_integral_v is_same_v void_t "},
    {"typeinfo", LIBRARY_CXX, 0, " type_info "},
    {"unordered_map", LIBRARY_CXX, 0, " unordered_map unordered_multimap "},
    {"unordered_set", LIBRARY_CXX, 0, " unordered_multiset unordered_set "},
    {"utility", LIBRARY_CXX, 0, " declval forward make_pair move pair swap "},
    {"utility", LIBRARY_CXX, 2014, " exchange index_sequence make_index_sequence "},
    {"variant", LIBRARY_CXX, 2017, " get_if holds_alternative monostate variant visit "},
    {"vector", LIBRARY_CXX, 0, " vector "},
};

static bool lists(const char *names, const char *name)
{
    for (const char *at = strstr(names, name); at; at = strstr(at + 1, name)) {
        if (at[-1] == ' ' && at[strlen(name)] == ' ')
            return true;
    }
    return false;
}

const LibraryNames *library_names_find(const char *name, bool is_cxx)
{
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        if ((is_cxx || table[i].library != LIBRARY_CXX) && lists(table[i].names + 1, name))
            return &table[i];
    }
    return NULL;
}
