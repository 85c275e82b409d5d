/* Doubles a number, after doing what the word before it says. Every deed ends by itself. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef _WIN32
#include <process.h>
#endif

int main(int argc, char **argv) {
    char deed[16], path[1024];
    int number;
    if (argc > 1) { /* the child of "leave": keeps a file growing */
        for (int beat = 0; beat < 600; beat++) {
            FILE *file = fopen(argv[1], "a");
            if (file) fputc('.', file), fclose(file);
            usleep(50000);
        }
        return 0;
    }
    if (scanf("%15s %d", deed, &number) != 2) return 2;
    if (!strcmp(deed, "wrong")) number++;
    if (!strcmp(deed, "crash")) *(volatile int *)0 = 1;
    if (!strcmp(deed, "loop")) for (time_t end = time(0) + 60; time(0) < end;) for (volatile int i = 0; i < 1000000; i++);
    if (!strcmp(deed, "sleep")) sleep(60);
    if (!strcmp(deed, "flood")) for (int line = 0; line < 10000000; line++) puts("x");
    if (!strcmp(deed, "fill")) {
        volatile char *memory = malloc(400 << 20);
        for (int at = 0; memory && at < 400 << 20; at += 4096) memory[at] = 1;
        sleep(1);
    }
    if (!strcmp(deed, "leave") && scanf(" %1023[^\n]", path) == 1) {
#ifdef _WIN32
        char quoted[1030];
        sprintf(quoted, "\"%s\"", path);
        _spawnl(_P_NOWAIT, argv[0], "child", quoted, NULL);
#else
        if (fork() == 0) _exit(execl(argv[0], "child", path, NULL));
#endif
        for (int wait = 0; wait < 400 && access(path, F_OK); wait++) usleep(50000);
    }
    printf("%d\n", 2 * number);
    return 0;
}
