#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "host/exchange.h"
#include "host/room.h"

void host_log(const char *format, ...)
{
    Buffer words = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&words, format, arguments);
    va_end(arguments);
    time_t now = time(NULL);
    struct tm local;
    char clock[32];
    strftime(clock, sizeof clock, "%F %T", localtime_r(&now, &local));
    fprintf(stderr, "%s %s\n", clock, buffer_text(&words));
    buffer_free(&words);
}

char *student_path(const char *board, const char *name, const char *part)
{
    char *students = room_path(board, "students");
    char *path = format_new("%s/%016llx/%s", students, (unsigned long long)name_key(name), part);
    free(students);
    return path;
}

bool student_folder_make(const char *board, const char *name)
{
    static const char *const parts[] = {"home/class/recordings", "home/work", "taken", NULL};
    bool ok = true;
    for (const char *const *part = parts; *part && ok; part++) {
        char *path = student_path(board, name, *part);
        ok = file_make_folders(path, FILE_PRIVATE);
        free(path);
    }
    return ok;
}

/* A file that is written afresh would be read afresh. */
static bool put_if_changed(const char *folder, const char *name, const Buffer *text)
{
    char *path = format_new("%s/%s", folder, name);
    Buffer old = {0};
    file_read_regular(path, text->length + 1, &old);
    bool ok = buffer_equals(&old, text) || file_share(path, text);
    buffer_free(&old);
    free(path);
    return ok;
}

/* The forecast and the others' guesses come only in the bulletin, once they are revealed. */
static void write_round_for(Round round, const char *name, Buffer *text)
{
    Guess own = {.value = round_guess_of(&round, name)};
    TEXT_SET(own.player, "%s", name);
    round.guesses = &own;
    round.guess_count = !isnan(own.value);
    round.forecast = round_no_forecast();
    round_write(&round, text);
}

static bool is_of_this_class(const Board *board, const BoardFile *file)
{
    return file->round && file->round->class_number == board->class_number;
}

static void remove_other_rounds(const Board *board, const char *folder)
{
    char **names = file_list(folder, ROUND_SUFFIX);
    for (char **name = names; name && *name; name++) {
        bool stays = false;
        for (int i = 0; i < board->file_count; i++)
            stays |= is_of_this_class(board, &board->files[i]) &&
                     strcmp(board->files[i].round->id, *name) == 0;
        char *path = format_new("%s/%s", folder, *name);
        if (!stays)
            unlink(path);
        free(path);
    }
    file_list_free(names);
}

bool student_folder_tell(const Board *board, const char *name, unsigned parts)
{
    char *folder = student_path(board->folder, name, "home/class");
    bool ok = true;
    for (int i = 0; i < board->file_count; i++) {
        const BoardFile *file = &board->files[i];
        Buffer text = {0};
        if ((parts & BOARD_ROUNDS) && is_of_this_class(board, file))
            write_round_for(*file->round, name, &text);
        else if (parts & file->part & BOARD_BULLETIN)
            file_read_regular(file->path, BOARD_FILE_MEGABYTES << 20, &text);
        ok &= text.length == 0 || put_if_changed(folder, path_name(file->path), &text);
        buffer_free(&text);
    }
    if (parts & BOARD_ROUNDS)
        remove_other_rounds(board, folder);
    free(folder);
    return ok;
}

/* The date is the recording's, so a game that is posted again after a crash is the same game. */
static bool post_game(const Board *board, const Round *round, Recording *recording,
                      const char *name)
{
    const Timeline *timeline = &recording->timeline;
    Score score = score_of_game(timeline->game, timeline_design(timeline), 0, name, round->design);
    TEXT_SET(score.date, "%s", recording->header.date);
    TEXT_SET(recording->header.player, "%s", name);
    Buffer bytes = {0};
    bool ok = recording_write(&recording->header, timeline, name, &bytes, IGNORE_PROBLEMS) &&
              board_recording_post(board->folder, &score, &bytes) &&
              board_append(board->folder, &score, name, IGNORE_PROBLEMS);
    buffer_free(&bytes);
    score_free(&score);
    return ok;
}

/* Only a design of the teacher's is played. Returns false if it is worth trying again. */
static bool take_game(const Board *board, const char *name, const char *path)
{
    Recording recording;
    int round = recording_peek(&recording.header, path)
                    ? board_find_round(board, recording.header.fingerprint, recording.header.seed)
                    : 0;
    if (!round || !recording_read(&recording, path, IGNORE_PROBLEMS)) {
        host_log("%s handed in a game that is of no round, or does not play true", name);
        return true;
    }
    bool ok =
        *recording.header.practice || post_game(board, board->rounds[round - 1], &recording, name);
    if (!ok)
        host_log("cannot post a game of %s, and will try again: %s", name, strerror(errno));
    recording_free(&recording);
    return ok;
}

/* The student's screen counts their games by these files, so one that is taken is marked, and
 * stays. */
void student_folder_take_games(const Board *board, const char *name)
{
    char *folder = student_path(board->folder, name, "home/class/recordings");
    char *marks = student_path(board->folder, name, "taken");
    char **games = file_list(folder, "");
    for (char **game = games; game && *game; game++) {
        char *path = format_new("%s/%s", folder, *game);
        char *mark = format_new("%s/%s", marks, *game);
        if (!board_recording_is_under_way(*game) && !file_exists(mark) &&
            take_game(board, name, path))
            file_create(mark, &(Buffer){0}, FILE_SHARED);
        free(mark);
        free(path);
    }
    file_list_free(games);
    free(marks);
    free(folder);
}
