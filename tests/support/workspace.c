#include "support/workspace.h"

#include <dirent.h>
#include <limits.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "support/scratch.h"

static char first_folder[PATH_MAX];
static Scratch *scratch;
static struct rlimit usual_file_size;

static struct {
    void **items;
    int count;
    int capacity;
} kept;

void *until_test_ends(void *memory)
{
    kept.items = memory_reserve(kept.items, &kept.capacity, kept.count + 1, sizeof(void *));
    kept.items[kept.count++] = memory;
    return memory;
}

int scratch_enter(void **state)
{
    (void)state;
    scratch = scratch_new();
    if (!getcwd(first_folder, sizeof first_folder) || chdir(scratch_folder(scratch)) != 0)
        return -1;
    setenv("XDG_CONFIG_HOME", scratch_path(scratch, "config"), 1);
    setenv("XDG_STATE_HOME", scratch_path(scratch, "state"), 1);
    unsetenv("RAMPLAB_CONF");
    unsetenv("RAMPLAB_BOARD");
    return getrlimit(RLIMIT_FSIZE, &usual_file_size);
}

int scratch_leave(void **state)
{
    (void)state;
    bool failed = chdir(first_folder) != 0;
    scratch_free(scratch);
    while (kept.count > 0)
        free(kept.items[--kept.count]);
    return failed;
}

static const Buffer *keep_buffer(Buffer buffer)
{
    until_test_ends(buffer.bytes);
    return until_test_ends(memory_copy(&buffer, sizeof buffer));
}

const char *keep_text(Buffer *buffer)
{
    return until_test_ends(buffer_take(buffer));
}

const Buffer *bytes_of(const char *text)
{
    Buffer bytes = {0};
    buffer_add(&bytes, text);
    return keep_buffer(bytes);
}

static void add_unit(Buffer *bytes, uint32_t unit, bool big_endian)
{
    const char halves[] = {(char)unit, (char)(unit >> 8), (char)unit};
    buffer_add_bytes(bytes, halves + big_endian, 2);
}

const Buffer *utf16_of(const char *text, bool big_endian, bool with_bom)
{
    Buffer bytes = {0};
    if (with_bom)
        add_unit(&bytes, 0xfeff, big_endian);
    while (*text) {
        uint32_t glyph = text_next(&text);
        if (glyph > 0xffff)
            add_unit(&bytes, 0xd7c0 + glyph / 1024, big_endian);
        add_unit(&bytes, glyph > 0xffff ? 0xdc00 + glyph % 1024 : glyph, big_endian);
    }
    return keep_buffer(bytes);
}

const char *source_path(const char *path)
{
    const char *given = getenv("srcdir");
    const char *root = given ? given : "..";
    return *root == '/' ? TEXT("%s/%s", root, path) : TEXT("%s/%s/%s", first_folder, root, path);
}

const Buffer *read_bytes(const char *path)
{
    Buffer bytes = {0};
    Problems problems = {0};
    if (!file_read(path, 64, &bytes, &problems))
        fail_msg("%s", take_messages(&problems));
    return keep_buffer(bytes);
}

const char *read_text(const char *path)
{
    return buffer_text(read_bytes(path));
}

const char *replaced(const char *text, const char *old, const char *with)
{
    assert_contains(text, old);
    Buffer result = {0};
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        buffer_printf(&result, "%.*s%s", (int)(found - text), text, with);
    buffer_add(&result, text);
    return keep_text(&result);
}

const char *repeated(const char *text, int count)
{
    Buffer result = {0};
    for (int i = 0; i < count; i++)
        buffer_add(&result, text);
    return keep_text(&result);
}

const char *take_messages(Problems *problems)
{
    Buffer messages = {0};
    for (int i = 0; i < problems->count; i++)
        buffer_printf(&messages, "%s\n", problems->items[i].text);
    problems_free(problems);
    return keep_text(&messages);
}

void write_bytes(const char *path, const Buffer *bytes)
{
    assert_true(file_make_folders(until_test_ends(path_folder(path)), FILE_PRIVATE));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(buffer_text(bytes), 1, (size_t)bytes->length, file), bytes->length);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text)
{
    write_bytes(path, bytes_of(text));
}

int count_files(const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(entries));)
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    closedir(entries);
    return count;
}

int count_occurrences(const char *text, const char *part)
{
    int count = 0;
    for (size_t length = strlen(part); *text; text++)
        count += *text == *part && strncmp(text, part, length) == 0;
    return count;
}

void limit_file_size(int bytes)
{
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)bytes, usual_file_size.rlim_max});
}

void lift_file_size_limit(void)
{
    setrlimit(RLIMIT_FSIZE, &usual_file_size);
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part))
        fail_msg("\"%s\" should not be in:\n%.900s", part, text);
}

void assert_starts_with(const char *text, const char *start)
{
    if (strncmp(text, start, strlen(start)) != 0)
        fail_msg("\"%s\" should start:\n%.700s", start, text);
}

void assert_same_bytes(const Buffer *actual, const Buffer *expected)
{
    assert_string_equal(buffer_text(actual), buffer_text(expected));
    assert_int_equal(actual->length, expected->length);
    assert_memory_equal(buffer_text(actual), buffer_text(expected), (size_t)actual->length);
}

void assert_one_message(const char *messages, const char *start, const char *part)
{
    assert_starts_with(messages, start);
    assert_contains(messages, part);
    if (count_occurrences(messages, "\n") != 1)
        fail_msg("expected one message, not:\n%.900s", messages);
}
