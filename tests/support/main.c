/* Runs the tests of the file that is named, or of the only file that was linked. */
#include "support/main.h"

#include <stdio.h>
#include <string.h>

static const TestFile *files;

void add_test_file(TestFile *file)
{
    file->next = files;
    files = file;
}

/* The compiler and the caller may reach the folder of tests by different paths. */
static const char *within_tests(const char *path)
{
    for (const char *found; (found = strstr(path, "tests/"));)
        path = found + strlen("tests/");
    return path;
}

int main(int count, char **arguments)
{
    if (count == 1 && !files->next)
        return files->run();
    for (const TestFile *file = files; count == 2 && file; file = file->next)
        if (strcmp(within_tests(file->path), within_tests(arguments[1])) == 0)
            return file->run();
    fprintf(stderr, "Name one file that has a TEST_MAIN(), as in: %s unit/lab.c\n", arguments[0]);
    return 2;
}
