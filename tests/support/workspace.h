/* A folder of its own for each test, and assertions on text and files. */
#ifndef RAMPLAB_TESTS_WORKSPACE_H
#define RAMPLAB_TESTS_WORKSPACE_H

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/problems.h"
#include "support/assertions.h"

/*
 * The test runs in a new, empty working folder, with XDG_CONFIG_HOME at ./config and
 * XDG_STATE_HOME at ./state.
 */
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)
int scratch_enter(void **state);
int scratch_leave(void **state);

/* Frees the memory when the test ends. */
void *until_test_ends(void *memory);
#define TEXT(...) ((char *)until_test_ends(format_new(__VA_ARGS__)))

/* These last until the test ends. */
const Buffer *bytes_of(const char *text);
const Buffer *utf16_of(const char *text, bool big_endian, bool with_bom);
const char *source_path(const char *path); /* the whole path of a file in the source tree */
const Buffer *read_bytes(const char *path);
const char *read_text(const char *path);
const char *replaced(const char *text, const char *old, const char *with);
const char *repeated(const char *text, int count);
const char *keep_text(Buffer *buffer);

/* Empties the list, and gives what it would have printed. */
const char *take_messages(Problems *problems);

/* These make any folders that are missing. */
void write_bytes(const char *path, const Buffer *bytes);
void write_text(const char *path, const char *text);

int count_files(const char *folder);
int count_occurrences(const char *text, const char *part);

/* Makes writes fail past this size, as on a full disk. */
void limit_file_size(int bytes);
void lift_file_size_limit(void);

void assert_lacks(const char *text, const char *part);
void assert_starts_with(const char *text, const char *start);
void assert_same_bytes(const Buffer *actual, const Buffer *expected);

/* `messages` is one line, which starts with `start` and holds `part`. */
void assert_one_message(const char *messages, const char *start, const char *part);

#endif
