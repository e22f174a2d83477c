/* All the files of tests are linked into one program, so each has TEST_MAIN() in place of main. */
#ifndef RAMPLAB_TESTS_MAIN_H
#define RAMPLAB_TESTS_MAIN_H

typedef struct TestFile {
    const char *path;
    int (*run)(void); /* returns the exit code */
    const struct TestFile *next;
} TestFile;

void add_test_file(TestFile *file);

#define TEST_MAIN()                                                                                \
    static int test_main(void);                                                                    \
    __attribute__((constructor)) static void add_this_file(void)                                   \
    {                                                                                              \
        static TestFile file = {.path = __FILE__, .run = test_main};                               \
        add_test_file(&file);                                                                      \
    }                                                                                              \
    static int test_main(void)

#endif
