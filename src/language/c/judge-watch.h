/* Put before a C program in its watched build, to notice reads that get nothing. */

#include <stdio.h>

int judge_scanned(int filled, const char *format, const char *file, int line);
int judge_got(int character, const char *file, int line);

#define JUDGE_FORMAT(format, ...) format
#define scanf(...) \
    judge_scanned(scanf(__VA_ARGS__), JUDGE_FORMAT(__VA_ARGS__, 0), __FILE__, __LINE__)
#undef getchar
#define getchar() judge_got(getchar(), __FILE__, __LINE__)
