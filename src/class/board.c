#include "class/board.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

enum { MOST_SCORE_BYTES = 64 << 20 };

static const struct {
    const char *suffix;
    BoardPart part;
} kinds[] = {{ROUND_SUFFIX, BOARD_ROUNDS},
             {".csv", BOARD_SCORES},
             {PRESENCE_SUFFIX, BOARD_PRESENCE},
             {GUESS_SUFFIX, BOARD_GUESSES},
             {BULLETIN_NAME, BOARD_BULLETIN}};

/* 0 for a file that is not wanted. */
static BoardPart part_of(const Board *board, const char *name)
{
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if ((board->parts & kinds[i].part) && text_ends_with(name, kinds[i].suffix))
            return kinds[i].part;
    return 0;
}

static uint64_t signature_of(const Board *board, const struct stat *status)
{
    const uint64_t parts[] = {
        status->st_ino, (uint64_t)status->st_size,        status->st_uid,
        board->owner,   (uint64_t)status->st_ctim.tv_sec, (uint64_t)status->st_ctim.tv_nsec};
    return hash_of(parts, COUNT_OF(parts));
}

static const char *parse_file(BoardFile *file, const Buffer *bytes)
{
    if (file->part == BOARD_SCORES) {
        score_file_parse(bytes, file->path, &file->scores, &file->faults);
        return NULL;
    }
    if (file->part == BOARD_BULLETIN) {
        file->bulletin = memory_new(1, sizeof(Bulletin));
        return bulletin_parse(file->bulletin, buffer_text(bytes));
    }
    if (file->part != BOARD_ROUNDS)
        return student_note_parse(&file->note, buffer_text(bytes));
    Round round;
    const char *why = round_parse(&round, path_name(file->path), buffer_text(bytes));
    if (!why)
        file->round = memory_copy(&round, sizeof round);
    return why;
}

static const char *read_start(BoardFile *file, int most_bytes)
{
    Buffer bytes = {0};
    scores_free(&file->scores);
    problems_free(&file->faults);
    const char *why = file_read_regular(file->path, most_bytes, &bytes);
    /* A network disk may fail once, so the next look tries again. */
    if (why && file->size > 0)
        file->signature = 0;
    why = why ? why : parse_file(file, &bytes);
    buffer_free(&bytes);
    return why;
}

/* A large file is read to its end only if its start shows that it is no junk. */
static void read_file(const Board *board, BoardFile *file, const struct stat *status)
{
    const char *why = "a round counts only if its file belongs to the owner of the board's folder";
    file->size = S_ISREG(status->st_mode) ? status->st_size : 0;
    if (file->part == BOARD_BULLETIN)
        why = "a bulletin counts only if it belongs to the owner of the board's folder";
    if (!(file->part & (BOARD_ROUNDS | BOARD_BULLETIN)) || status->st_uid == board->owner)
        why = read_start(file, BOARD_FILE_MEGABYTES << 20);
    if (file->scores.count > 0 && file->size > BOARD_FILE_MEGABYTES << 20 &&
        file->size <= MOST_SCORE_BYTES)
        why = read_start(file, MOST_SCORE_BYTES);
    if (why)
        problems_warn(&file->faults, (Place){file->path, 0}, "skipped: %s", why);

    /* A file server's clock may be wrong, so its dates are used only until a change is seen. */
    file->changed =
        clock_seconds() - (board->looked ? 0 : fmax(0, difftime(time(NULL), status->st_mtime)));
}

/* A score file only grows, so the games that passed before are in the same places. */
static void carry_checks(Scores *scores, const Scores *before)
{
    for (int i = 0; i < scores->count; i++) {
        Score *score = &scores->items[i];
        score_set_keys(score);
        if (i < before->count && before->items[i].game_key == score->game_key &&
            before->items[i].check == CHECK_PASSED)
            score->check = CHECK_PASSED;
    }
}

static void free_file(BoardFile *file)
{
    free(file->path);
    problems_free(&file->faults);
    scores_free(&file->scores);
    if (file->round)
        round_free(file->round);
    free(file->round);
    if (file->bulletin)
        bulletin_free(file->bulletin);
    free(file->bulletin);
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

static int compare_with_path(const void *path, const void *file)
{
    return strcmp(path, ((const BoardFile *)file)->path);
}

/* An unchanged file moves over from the last look, and leaves an empty one there. */
static bool look_at(Board *board, BoardFile *file, const char *name, unsigned *changed)
{
    BoardPart part = part_of(board, name);
    char *path = part ? format_new("%s/%s", board->folder, name) : NULL;
    struct stat status;
    bool found = path && lstat(path, &status) == 0;
    BoardFile *old = found && board->files ? bsearch(path, board->files, (size_t)board->file_count,
                                                     sizeof *old, compare_with_path)
                                           : NULL;
    if (old && old->signature == signature_of(board, &status)) {
        *file = *old;
        old->part = 0;
    } else if (found) {
        *file = (BoardFile){memory_string(path), part, .signature = signature_of(board, &status)};
        read_file(board, file, &status);
        carry_checks(&file->scores, old ? &old->scores : &(Scores){0});
        *changed |= part;
    }
    free(path);
    return found;
}

/* Returns their parts. */
static unsigned free_files(Board *board)
{
    unsigned parts = 0;
    for (int i = 0; i < board->file_count; i++) {
        parts |= board->files[i].part;
        if (board->files[i].part)
            free_file(&board->files[i]);
    }
    free(board->files);
    return parts;
}

static int look(Board *board)
{
    struct stat status;
    char **names = stat(board->folder, &status) == 0 ? file_list(board->folder, "") : NULL;
    if (!names)
        return -1;
    unsigned changed = !board->looked ? board->parts : board->checks_changed ? BOARD_SCORES : 0;
    board->owner = status.st_uid;
    board->overfull = board->checks_changed = false;
    BoardFile *files = NULL;
    int count = 0;
    int capacity = 0;
    off_t score_bytes = 0;
    for (char **name = names; *name; name++) {
        files = memory_reserve(files, &capacity, count + 1, sizeof *files);
        if (board->overfull && part_of(board, *name) == BOARD_SCORES)
            continue;
        if (look_at(board, &files[count], *name, &changed) && files[count++].scores.count > 0)
            score_bytes += files[count - 1].size;
        board->overfull = score_bytes > MOST_SCORE_BYTES;
    }
    file_list_free(names);
    changed |= free_files(board);
    board->files = files;
    board->file_count = count;
    board->looked = true;
    board->bulletin = (Bulletin){0};
    for (int i = 0; i < count; i++)
        if (files[i].bulletin && strcmp(path_name(files[i].path), BULLETIN_NAME) == 0)
            board->bulletin = *files[i].bulletin;
    if (changed & BOARD_ROUNDS)
        gather_rounds(board);
    if (changed & (BOARD_ROUNDS | BOARD_SCORES))
        board_gather_games(board);
    return (int)changed;
}

/* A recording may come a moment after its score. */
static bool needs_check(const Score *score)
{
    return score->check == CHECK_DUE || score->check == CHECK_NO_RECORDING;
}

static void check_scores(void *context, const atomic_bool *cancelled)
{
    Board *board = context;
    BoardRecordings recordings = board_recordings_list(board->folder);
    for (int i = 0; i < board->file_count; i++) {
        for (int k = 0; k < board->files[i].scores.count && !is_cancelled(cancelled); k++) {
            Score *score = &board->files[i].scores.items[k];
            Check before = score->check;
            if (needs_check(score))
                score->check = board_recording_check(&recordings, score);
            board->checks_changed |= score->check != before;
        }
    }
    board_recordings_free(&recordings);
}

static bool has_checks_to_make(const Board *board)
{
    for (int i = 0; i < board->scores.count; i++)
        if (needs_check(&board->scores.items[i]))
            return true;
    return false;
}

int board_refresh(Board *board)
{
    if (board->checker.running && !task_collect(&board->checker))
        return 0;
    int changed = look(board);
    if (changed < 0 || !has_checks_to_make(board))
        return changed;
    task_start(&board->checker, check_scores, board);
    /* A crowded host may allow no more threads. */
    if (!board->checker.running)
        check_scores(board, NULL);
    return changed;
}

void board_free(Board *board)
{
    task_cancel(&board->checker);
    free_files(board);
    free(board->scores.items);
    free((void *)board->rounds);
    *board = (Board){0};
}

bool board_load(Board *board, Problems *problems)
{
    task_wait(&board->checker);
    return look(board) >= 0 || board_report_folder(board->folder, problems);
}

bool board_load_checked(Board *board, Problems *problems)
{
    if (!board_load(board, problems))
        return false;
    if (has_checks_to_make(board)) {
        check_scores(board, NULL);
        board_gather_games(board);
    }
    return true;
}

void board_list_faults(const Board *board, Problems *problems)
{
    if (board->overfull)
        problems_error(problems, (Place){board->folder, 0},
                       BOARD_OVERFULL ", so no figure is given; move some of its .csv files away");
    for (int i = 0; i < board->file_count; i++) {
        const Problems *faults = &board->files[i].faults;
        for (int k = 0; k < faults->count; k++)
            problems_warn(problems, (Place){board->files[i].path, faults->items[k].line}, "%s",
                          faults->items[k].message);
    }
}

const Round *board_current_round(const Board *board)
{
    const Round *last = board->round_count > 0 ? board->rounds[board->round_count - 1] : NULL;
    return last && last->class_number == board->class_number ? last : NULL;
}

LessonState board_lesson_state(const Board *board)
{
    LessonState state = board->bulletin.state;
    const Round *current = board_current_round(board);
    if (state.class_number != board->class_number)
        state = (LessonState){board->class_number, .hides_names = state.hides_names};
    /* An end that came during the guessing is overtaken once that round opens. */
    if (!current || state.ended != current->number ||
        (current->open && state.revealed != current->number))
        state.ended = 0;
    return state;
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
        const Round *round = board_round_of(board, score);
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
