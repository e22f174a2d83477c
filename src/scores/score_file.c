#include "scores/score_file.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"

enum { OWN_FILE_MEGABYTES = 256 };

void scores_add(Scores *scores, Score score)
{
    scores->items =
        memory_reserve(scores->items, &scores->capacity, scores->count + 1, sizeof(Score));
    scores->items[scores->count++] = score;
}

void scores_free(Scores *scores)
{
    for (int i = 0; i < scores->count; i++)
        score_free(&scores->items[i]);
    free(scores->items);
    *scores = (Scores){0};
}

void scores_keep_design(Scores *scores, const char *design)
{
    int kept = 0;
    for (int i = 0; i < scores->count; i++) {
        Digits fingerprint = fingerprint_text(scores->items[i].fingerprint, FINGERPRINT_DIGITS);
        if (text_same(scores->items[i].design, design) ||
            (strlen(design) >= SHORT_FINGERPRINT_DIGITS && text_after(fingerprint.text, design)))
            scores->items[kept++] = scores->items[i];
        else
            score_free(&scores->items[i]);
    }
    scores->count = kept;
}

double scores_best(const Scores *scores, const char *player, uint64_t fingerprint)
{
    double best = NAN;
    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->items[i];
        const char *seat =
            score->fingerprint == fingerprint ? text_after(score->player, player) : NULL;
        if (seat && (!*seat || text_after(seat, " (player ")))
            best = fmax(best, score->score);
    }
    return best;
}

static bool report_failure(const char *path, Problems *problems)
{
    problems_error(problems, (Place){path, 0}, "cannot record the score: %s", strerror(errno));
    return false;
}

bool score_file_append(int fd, const char *path, const Score *score, Problems *problems)
{
    Buffer line = {0};
    struct stat status;
    char last = '\n';
    /* After a torn line, start a new one rather than join it and be lost as well. */
    if (fstat(fd, &status) == 0 && status.st_size == 0)
        buffer_printf(&line, "%s\n", score_header);
    else if (pread(fd, &last, 1, status.st_size - 1) == 1 && last != '\n')
        buffer_add(&line, "\n");
    score_write(score, &line);

    bool ok = file_write_all(fd, line.bytes, (size_t)line.length) || report_failure(path, problems);
    buffer_free(&line);
    return (close(fd) == 0 || !ok || report_failure(path, problems)) && ok;
}

void score_file_parse(const Buffer *bytes, const char *path, Scores *scores, Problems *notes)
{
    const char *at = buffer_text(bytes);
    const char *end = at + bytes->length;
    Place first_bad = {path, 0};
    int bad_count = 0;
    for (int number = 1; at < end; number++) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        size_t length = (size_t)((newline ? newline : end) - at);
        char *line = memory_substring(at, length - (length > 0 && at[length - 1] == '\r'));
        Score score;
        /* Two first games that end at once can each write a header. */
        bool is_filler = length == 0 || (*at == '\r' && length == 1) || strstr(line, score_header);
        if (score_parse(&score, line))
            scores_add(scores, score);
        else if (!is_filler && bad_count++ == 0)
            first_bad.line = number;
        free(line);
        at += length + (newline != NULL);
    }
    if (bad_count > 0)
        problems_warn(notes, first_bad,
                      "skipped %d line%s that %s torn or not a score; the file is left as it is",
                      bad_count, plural(bad_count), bad_count == 1 ? "is" : "are");
}

static char *own_path(void)
{
    char *folder = path_state_folder(NULL);
    char *path = format_new("%s/scores.csv", folder);
    free(folder);
    return path;
}

bool own_scores_read(Scores *scores, Problems *problems)
{
    char *path = own_path();
    Buffer bytes = {0};
    bool ok = !file_exists(path) || file_read(path, OWN_FILE_MEGABYTES, &bytes, problems);
    score_file_parse(&bytes, path, scores, problems);
    buffer_free(&bytes);
    free(path);
    return ok;
}

bool own_scores_append(const Score *score, Problems *problems)
{
    char *path = own_path();
    char *folder = path_folder(path);
    int fd =
        file_make_folders(folder) ? open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666) : -1;
    bool ok =
        fd >= 0 ? score_file_append(fd, path, score, problems) : report_failure(path, problems);
    free(folder);
    free(path);
    return ok;
}
