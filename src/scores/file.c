#include "scores/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"

enum { OWN_FILE_MEGABYTES = 256 };

void scores_add(Scores *scores, Score score)
{
    APPEND(scores->items, scores->count, scores->capacity, score);
}

void scores_free(Scores *scores)
{
    for (int i = 0; i < scores->count; i++)
        score_free(&scores->items[i]);
    free(scores->items);
    *scores = (Scores){0};
}

static bool report_failure(const char *path, Problems *problems)
{
    problems_error(problems, (Place){path, 0}, "cannot record the score: %s", strerror(errno));
    return false;
}

/* Empty if they cannot be read. */
static Buffer bytes_at(int fd, off_t offset, size_t count)
{
    char chunk[128];
    ssize_t length = pread(fd, chunk, count < sizeof chunk ? count : sizeof chunk, offset);
    Buffer bytes = {0};
    buffer_add_bytes(&bytes, chunk, length > 0 ? (size_t)length : 0);
    return bytes;
}

static bool ends_with_newline(int fd, off_t size, Encoding encoding)
{
    Buffer newline = {0};
    encoding_encode("\n", encoding, &newline);
    Buffer last = bytes_at(fd, size - newline.length, (size_t)newline.length);
    bool same = buffer_equals(&last, &newline);
    buffer_free(&last);
    buffer_free(&newline);
    return same;
}

bool score_file_append(int fd, const char *path, const Score *score, Problems *problems)
{
    Buffer start = bytes_at(fd, 0, strlen(score_header));
    Encoding encoding = {encoding_of(&start).form, false};
    Buffer text = {0};
    struct stat status;
    /* After a torn line, start a new one rather than join it and be lost as well. */
    if (fstat(fd, &status) == 0 && status.st_size > 0 &&
        !ends_with_newline(fd, status.st_size, encoding))
        buffer_add(&text, "\n");
    /* A file that has been through a spreadsheet may have its columns in another order. */
    if (strcmp(buffer_text(&start), score_header) != 0)
        buffer_printf(&text, "%s\n", score_header);
    score_write(score, &text);

    Buffer line = {0};
    encoding_encode(buffer_text(&text), encoding, &line);
    bool ok = file_write_all(fd, line.bytes, (size_t)line.length) || report_failure(path, problems);
    buffer_free(&line);
    buffer_free(&text);
    buffer_free(&start);
    return (close(fd) == 0 || !ok || report_failure(path, problems)) && ok;
}

static void collect(void *scores, Score score)
{
    scores_add(scores, score);
}

void score_file_parse(const Buffer *bytes, const char *path, Scores *scores, Problems *notes)
{
    ScoreReader reader = score_reader_start(collect, scores);
    score_reader_feed(&reader, buffer_text(bytes), (size_t)bytes->length);
    score_reader_finish(&reader, path, notes);
}

static char *own_path(void)
{
    return path_append(path_state_folder(NULL), "scores.csv");
}

bool own_scores_visit(ScoreVisitor *visit, void *context, Problems *problems)
{
    char *path = own_path();
    ScoreReader reader = score_reader_start(visit, context);
    bool ok = !file_exists(path) ||
              file_stream(path, OWN_FILE_MEGABYTES, score_reader_feed, &reader, problems);
    score_reader_finish(&reader, path, problems);
    free(path);
    return ok;
}

bool own_scores_read(Scores *scores, Problems *problems)
{
    return own_scores_visit(collect, scores, problems);
}

bool own_scores_append(const Score *score, Problems *problems)
{
    char *path = own_path();
    char *folder = path_folder(path);
    int fd = file_make_folders(folder, FILE_PRIVATE)
                 ? open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666)
                 : -1;
    bool ok =
        fd >= 0 ? score_file_append(fd, path, score, problems) : report_failure(path, problems);
    free(folder);
    free(path);
    return ok;
}
