#include "class/board.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

enum { MOST_FILES = 2000, MOST_MEGABYTES = 64 }; /* of each part */

static const struct {
    const char *suffix;
    BoardPart part;
} kinds[] = {{ROUND_SUFFIX, BOARD_ROUNDS},
             {".csv", BOARD_SCORES},
             {PRESENCE_SUFFIX, BOARD_PRESENCE},
             {GUESS_SUFFIX, BOARD_GUESSES}};

/* An index into `kinds`, or -1 for a file that is not wanted. */
static int kind_of(const Board *board, const char *name)
{
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if ((board->parts & kinds[i].part) && text_ends_with(name, kinds[i].suffix))
            return i;
    return -1;
}

static uint64_t signature_of(const struct stat *status)
{
    const uint64_t parts[] = {status->st_ino, (uint64_t)status->st_size, status->st_uid,
                              (uint64_t)status->st_ctim.tv_sec, (uint64_t)status->st_ctim.tv_nsec};
    uint64_t signature = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        signature = signature * 1000003 + parts[i];
    return signature;
}

static const char *parse_file(BoardFile *file, const char *path, const Buffer *bytes)
{
    if (file->part == BOARD_SCORES) {
        score_file_parse(bytes, path, &file->scores, &file->faults);
        return NULL;
    }
    if (file->part != BOARD_ROUNDS)
        return student_note_parse(&file->note, buffer_text(bytes));
    Round round;
    const char *why = round_parse(&round, file->name, buffer_text(bytes));
    if (!why)
        file->round = memory_copy(&round, sizeof round);
    return why;
}

static bool is_forged(const Board *board, BoardPart part, const struct stat *status)
{
    return part == BOARD_ROUNDS && status->st_uid != board->owner;
}

static void read_file(const Board *board, BoardFile *file, const char *path, struct stat status)
{
    Buffer bytes = {0};
    const char *why =
        is_forged(board, file->part, &status) ? NULL : board_file_read(path, &bytes, &status);
    /* A network disk may fail once, so the next look tries again. */
    if (why && S_ISREG(status.st_mode) && status.st_size <= BOARD_FILE_MEGABYTES << 20)
        file->signature = 0;
    if (!why && is_forged(board, file->part, &status))
        why = "a round counts only if its file belongs to the owner of the board's folder";
    if (!why)
        why = parse_file(file, path, &bytes);
    if (why)
        problems_warn(&file->faults, (Place){path, 0}, "skipped: %s", why);
    buffer_free(&bytes);

    /* A file server's clock may be wrong, so its dates are used only until a change is seen. */
    file->changed =
        clock_seconds() - (board->looked ? 0 : fmax(0, difftime(time(NULL), status.st_mtime)));
}

static void free_file(BoardFile *file)
{
    free(file->name);
    problems_free(&file->faults);
    scores_free(&file->scores);
    if (file->round)
        round_free(file->round);
    free(file->round);
}

static int compare_rounds(const void *a, const void *b)
{
    const Round *left = *(const Round *const *)a;
    const Round *right = *(const Round *const *)b;
    if (left->class_number != right->class_number)
        return left->class_number - right->class_number;
    return left->number != right->number ? left->number - right->number
                                         : strcmp(left->id, right->id);
}

static void gather_rounds(Board *board)
{
    free((void *)board->rounds);
    board->rounds = (const Round **)memory_new((size_t)board->file_count, sizeof(Round *));
    board->round_count = 0;
    board->class_number = 1;
    for (int i = 0; i < board->file_count; i++) {
        const Round *round = board->files[i].round;
        if (round)
            board->class_number = max_int(board->class_number, round->class_number);
        if (round && round->number > 0)
            board->rounds[board->round_count++] = round;
    }
    qsort((void *)board->rounds, (size_t)board->round_count, sizeof(Round *), compare_rounds);
}

static void gather_scores(Board *board)
{
    board->scores.count = 0;
    for (int i = 0; i < board->file_count; i++)
        for (int k = 0; k < board->files[i].scores.count; k++)
            scores_add(&board->scores, board->files[i].scores.items[k]);
}

/* One look through the folder, beside the files of the last. Both are in order of name. */
typedef struct {
    BoardFile *files;
    int count;
    int capacity;
    int next_old;
    int files_read[COUNT_OF(kinds)];
    off_t bytes_read[COUNT_OF(kinds)];
    unsigned changed;
} Look;

/* Frees the old files that come before this name, or with NULL all that are left. */
static void drop_vanished(Board *board, Look *look, const char *name)
{
    for (; board->files && look->next_old < board->file_count; look->next_old++) {
        BoardFile *old = &board->files[look->next_old];
        if (name && strcmp(old->name, name) >= 0)
            return;
        look->changed |= old->part;
        free_file(old);
    }
}

/* Forged rounds use up none of the room for true ones. */
static bool has_room(Board *board, Look *look, int kind, const struct stat *status)
{
    if (is_forged(board, kinds[kind].part, status))
        return look->count < MOST_FILES;
    bool room = look->files_read[kind] < MOST_FILES && look->bytes_read[kind] <= MOST_MEGABYTES
                                                                                     << 20;
    look->files_read[kind] += room;
    look->bytes_read[kind] +=
        room && status->st_size <= BOARD_FILE_MEGABYTES << 20 ? status->st_size : 0;
    board->overfull |= !room;
    return room;
}

static void look_at(Board *board, Look *look, const char *name, int kind)
{
    char *path = format_new("%s/%s", board->folder, name);
    struct stat status;
    if (lstat(path, &status) == 0 && has_room(board, look, kind, &status)) {
        drop_vanished(board, look, name);
        look->files =
            memory_reserve(look->files, &look->capacity, look->count + 1, sizeof(BoardFile));
        BoardFile *file = &look->files[look->count++];
        const BoardFile *old = board->files && look->next_old < board->file_count
                                   ? &board->files[look->next_old]
                                   : NULL;
        if (old && strcmp(old->name, name) == 0 && old->signature == signature_of(&status)) {
            *file = *old;
            look->next_old++;
        } else {
            *file = (BoardFile){memory_string(name), kinds[kind].part,
                                .signature = signature_of(&status)};
            read_file(board, file, path, status);
            look->changed |= file->part;
        }
    }
    free(path);
}

int board_refresh(Board *board)
{
    struct stat status;
    char **names = stat(board->folder, &status) == 0 ? file_list(board->folder, "") : NULL;
    if (!names)
        return -1;
    Look look = {.changed = board->looked ? 0 : board->parts};
    if (status.st_uid != board->owner)
        drop_vanished(board, &look, NULL);
    board->owner = status.st_uid;
    board->overfull = false;
    for (char **name = names; *name; name++) {
        int kind = kind_of(board, *name);
        if (kind >= 0)
            look_at(board, &look, *name, kind);
    }
    file_list_free(names);
    drop_vanished(board, &look, NULL);
    free(board->files);
    board->files = look.files;
    board->file_count = look.count;
    board->looked = true;
    if (look.changed & BOARD_ROUNDS)
        gather_rounds(board);
    if (look.changed & BOARD_SCORES)
        gather_scores(board);
    return (int)look.changed;
}

void board_free(Board *board)
{
    for (int i = 0; i < board->file_count; i++)
        free_file(&board->files[i]);
    free(board->files);
    free(board->scores.items);
    free((void *)board->rounds);
    *board = (Board){0};
}

bool board_load(Board *board, Problems *problems)
{
    return board_refresh(board) >= 0 || board_report_folder(board->folder, problems);
}

void board_list_faults(const Board *board, Problems *problems)
{
    for (int i = 0; i < board->file_count; i++) {
        const Problems *faults = &board->files[i].faults;
        char *path = format_new("%s/%s", board->folder, board->files[i].name);
        for (int k = 0; k < faults->count; k++)
            problems_warn(problems, (Place){path, faults->items[k].line}, "%s",
                          faults->items[k].message);
        free(path);
    }
    if (board->overfull)
        problems_warn(problems, (Place){board->folder, 0},
                      "skipped the remaining files; a board holds up to 2,000 files and 64 MB of "
                      "each kind");
}

const Round *board_current_round(const Board *board)
{
    const Round *last = board->round_count > 0 ? board->rounds[board->round_count - 1] : NULL;
    return last && last->class_number == board->class_number ? last : NULL;
}

const Round *board_round_of(const Board *board, const Score *score)
{
    for (int i = board->round_count - 1; i >= 0; i--)
        if (round_has_game(board->rounds[i], score))
            return board->rounds[i];
    return NULL;
}

static bool is_of_design(const Score *score, const char *design)
{
    return text_same(score->design, design) ||
           (strlen(design) >= SHORT_FINGERPRINT_DIGITS &&
            text_after(fingerprint_text(score->fingerprint, FINGERPRINT_DIGITS).text, design));
}

void board_select(const Board *board, ScoreFilter filter, Scores *scores)
{
    if (filter.round > 0 && filter.class_number == 0 && board->round_count > 0)
        filter.class_number = board->rounds[board->round_count - 1]->class_number;
    for (int i = 0; i < board->scores.count; i++) {
        const Score *score = &board->scores.items[i];
        const Round *round = filter.class_number > 0 ? board_round_of(board, score) : NULL;
        bool in_round = round && round->class_number == filter.class_number &&
                        (filter.round == 0 || round->number == filter.round);
        if ((in_round || filter.round + filter.class_number == 0) &&
            (!filter.design || is_of_design(score, filter.design)))
            scores_add(scores, *score);
    }
}

bool board_file_shows_presence(const BoardFile *file, double now)
{
    return file->part == BOARD_PRESENCE && *file->note.player && now - file->changed < GONE_SECONDS;
}

bool board_read(const char *folder, Scores *scores, Problems *problems)
{
    Board board = {folder, .parts = BOARD_SCORES};
    bool ok = board_load(&board, problems);
    board_list_faults(&board, problems);
    for (int i = 0; i < board.scores.count; i++) {
        Score score = board.scores.items[i];
        score.design_line = memory_string(score.design_line);
        scores_add(scores, score);
    }
    board_free(&board);
    return ok;
}
