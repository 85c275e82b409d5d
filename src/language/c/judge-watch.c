/* Linked into the watched build of a C or C++ program. It reports on standard error. */

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/time.h>
#include <unistd.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Counts of reads in a row that got nothing. */
enum { SUSPECT = 20, HOPELESS = 2000 };

/* The sanitizer reads its environment from /proc, which the sandbox hides. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_abort=1:allocator_may_return_null=1:alloc_dealloc_mismatch=0:"
           "new_delete_type_mismatch=0:detect_odr_violation=0:verify_asan_link_order=0:"
           "print_legend=0:quarantine_size_mb=32";
}

#ifdef _WIN32
static void stop_in_time(void) {}
#else
/* The sanitizer then says where the program is. */
static void stop(int signal_number) {
    static const char note[] = "\njudge-watch: stopped\n";
    if (signal_number == SIGPROF && write(2, note, sizeof note - 1) > 0) {
        abort();
    }
}

/* For a program that did not end, the judge leaves a number of milliseconds in this file. */
static void stop_in_time(void) {
    struct itimerval timer = {{0, 0}, {0, 0}};
    long milliseconds;
    FILE *file = fopen("judge-stop-after", "r");
    if (!file) {
        return;
    }
    if (fscanf(file, "%ld", &milliseconds) == 1) {
        timer.it_value.tv_sec = milliseconds / 1000;
        timer.it_value.tv_usec = milliseconds % 1000 * 1000;
        signal(SIGPROF, stop);
        setitimer(ITIMER_PROF, &timer, NULL);
    }
    fclose(file);
}
#endif

/* Without a buffer, a crash loses no output. */
__attribute__((constructor)) static void start(void) {
#ifdef JUDGE_UNBUFFERED
    setvbuf(stdout, NULL, _IONBF, 0);
#endif
    stop_in_time();
    fputs("judge-watch: started\n", stderr);
    /* As at the start of any program. */
    errno = 0;
}

static void note(const char *kind, const char *file, int line) {
    fprintf(stderr, "\njudge-watch: %s %s:%d\n", kind, file, line);
}

static void count_read(int got_nothing, const char *file, int line) {
    static int in_a_row;
    in_a_row = got_nothing ? in_a_row + 1 : 0;
    if (in_a_row == SUSPECT) {
        note(feof(stdin) ? "stuck-at-end" : "stuck", file, line);
    }
    if (in_a_row == HOPELESS) {
        _Exit(1);
    }
}

static int variables_in(const char *format) {
    int count = 0;
    for (; format[0] && format[1]; format++) {
        if (*format == '%') {
            format++;
            count += *format != '%' && *format != '*' && *format != 'n';
        }
    }
    return count;
}

int judge_scanned(int filled, const char *format, const char *file, int line) {
    static int has_failed;
    int is_short = filled < variables_in(format);
    if (is_short && !has_failed) {
        has_failed = 1;
        note(feof(stdin) ? "ended" : "mismatch", file, line);
    }
    count_read(is_short && filled <= 0, file, line);
    return filled;
}

int judge_got(int character, const char *file, int line) {
    count_read(character == EOF, file, line);
    return character;
}

#ifdef __cplusplus
}
#endif
