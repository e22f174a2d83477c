#include "class/teacher.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "design/resolved.h"
#include "engine/mode.h"

/* Above the seeds that ordinary games pick, so that none of those falls into a round by chance. */
enum { LEAST_SEED = 100000, SEED_SPAN = 900000, OPEN_TO_ALL = 01777 };

/*
 * Close the result to let go. Only the teacher can open the file, so no student can hold the lock.
 * On a disk that has no locks, the step goes ahead without one.
 */
int teacher_lock(const Board *board)
{
    char *path = format_new("%s/.teaching", board->folder);
    struct stat status;
    if (lstat(path, &status) == 0 && (status.st_uid != geteuid() || !S_ISREG(status.st_mode)))
        remove(path);
    int lock = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    free(path);
    return lock;
}

bool teacher_unlock(int lock, bool ok)
{
    if (lock >= 0)
        close(lock);
    return ok;
}

bool teacher_take_board(Board *board, Problems *problems)
{
    if (!file_exists(board->folder) &&
        !(file_make_folders(board->folder, FILE_USUAL) && chmod(board->folder, OPEN_TO_ALL) == 0))
        return board_report_folder(board->folder, problems);
    if (!board_check(board->folder, problems) || !board_load(board, problems))
        return false;
    if (board->owner != geteuid()) {
        problems_error(problems, (Place){board->folder, 0},
                       "this folder belongs to another account, so your rounds would not count; "
                       "teach from that account, or name a new folder, which ramplab will make");
        return false;
    }
    int lock = teacher_lock(board);
    board_recordings_prepare(board->folder);
    return teacher_unlock(lock, true);
}

static int pick_below(int limit)
{
    Random random = {(uint64_t)(clock_seconds() * 1e9) ^ (uint64_t)getpid() << 32};
    return random_below(&random, limit);
}

/* No student can take a name first that they cannot foresee. */
static Round new_round(int class_number, int number)
{
    Round round = {.class_number = class_number, .number = number, .forecast = round_no_forecast()};
    TEXT_SET(round.id, "class%d-%d-%06x" ROUND_SUFFIX, class_number, number,
             (unsigned)pick_below(1 << 24));
    TEXT_SET(round.date, "%s", clock_date().text);
    return round;
}

/* Of another design, the news is its name, and what the teacher has done to its file. */
static void describe_switch(Round *round, const Round *last, const Draft *draft)
{
    Resolved file;
    Difference tuning = {0};
    if (resolve(&file, &draft->file, &(Edits){0}, &(Edits){0}, IGNORE_PROBLEMS) && file.design)
        tuning = design_change(file.design, draft->now.design);
    TEXT_SET(round->changed, "%s → %s%s%s", last->design, round->design,
             tuning.count > 0 ? ", with " : "", tuning.text);
    resolved_free(&file);
}

static void describe_change(Round *round, const Round *last, const Draft *draft)
{
    const Design *design = draft->now.design;
    Design *before = round_design(last);
    if (!before)
        return;
    Difference change = design_change(before, design);
    bool renamed = !text_same(last->design, round->design);
    if (!modes_same(before->mode, design->mode) || (renamed && change.count > 3))
        describe_switch(round, last, draft);
    else
        TEXT_SET(round->changed, "%s", change.text);
    design_free(before);
}

Round teacher_plan_round(const Board *board, const Draft *draft, bool asks)
{
    const Round *last = board_current_round(board);
    const Design *design = draft->now.design;
    Round round = new_round(board->class_number, last ? last->number + 1 : 1);
    TEXT_SET(round.design, "%s", draft->source.name);
    round.text = resolved_text(&draft->now);
    round.fingerprint = design_fingerprint(design);
    TEXT_SET(round.mode, "%s", design->mode->name);
    round.measure = measure_for(design);
    round.asks = asks;
    if (last)
        describe_change(&round, last, draft);
    return round;
}

const char *teacher_design_fault(const Design *design)
{
    if (!design)
        return "a round needs a game, and this is a progression";
    const GameSettings *game = &design->game;
    if ((game->lives == 0 || game->miss_costs == 0) && game->seconds == 0 && game->turns == 0)
        return "no game of this design can end, so the round would have no result; set "
               "game.seconds or game.turns";
    return game->players > 1 ? "in a round each student plays alone; set game.players to 1" : NULL;
}

static bool write_round(Board *board, const Round *round, Problems *problems)
{
    char *path = format_new("%s/%s", board->folder, round->id);
    Buffer text = {0};
    round_write(round, &text);
    bool ok = false;
    if (text.length > BOARD_FILE_MEGABYTES << 20)
        problems_error(problems, (Place){board->folder, 0},
                       "the round is over the limit of 1 MB; use a shorter design");
    else if (!file_share(path, &text))
        problems_error(problems, (Place){board->folder, 0}, "cannot write to the board: %s",
                       strerror(errno));
    else
        ok = board_load(board, problems);
    buffer_free(&text);
    free(path);
    return ok;
}

static bool is_taken(const Board *board, uint64_t fingerprint, uint32_t seed)
{
    for (int i = 0; i < board->scores.count; i++)
        if (board->scores.items[i].seed == seed &&
            board->scores.items[i].fingerprint == fingerprint)
            return true;
    return board_find_round(board, fingerprint, seed) > 0;
}

/* The round is a copy, since writing it may free the board's own. */
static bool write_opened(Board *board, Round round, const Opening *opening, Problems *problems)
{
    uint32_t next = isnan(opening->seed) ? (uint32_t)(LEAST_SEED + pick_below(SEED_SPAN))
                                         : (uint32_t)opening->seed;
    for (int i = 0; i < ROUND_SEEDS; next++)
        if (!is_taken(board, round.fingerprint, next))
            round.seeds[i++] = next;
    round.open = true;
    round.forecast = opening->forecast;
    round.guesses = NULL;
    round.guess_count = round.guess_capacity = 0;
    for (int i = 0; i < board->file_count && round.asks; i++)
        if (strcmp(board->files[i].note.round, round.id) == 0)
            round_add_guess(&round, board->files[i].note.player, board->files[i].note.guess);
    bool ok = write_round(board, &round, problems);
    free(round.guesses);
    return ok;
}

bool teacher_start_round(Board *board, const Draft *draft, bool asks, const Opening *opening,
                         Problems *problems)
{
    int lock = teacher_lock(board);
    if (!board_load(board, problems))
        return teacher_unlock(lock, false);
    Round round = teacher_plan_round(board, draft, asks);
    bool ok = opening ? write_opened(board, round, opening, problems)
                      : write_round(board, &round, problems);
    round_free(&round);
    return teacher_unlock(lock, ok);
}

/* New seeds for an open round would take the games that have been played out of it. */
bool teacher_open_round(Board *board, const char *id, const Opening *opening, Problems *problems)
{
    int lock = teacher_lock(board);
    bool ok = board_load(board, problems);
    for (int i = 0; ok && i < board->round_count; i++)
        if (!board->rounds[i]->open && strcmp(board->rounds[i]->id, id) == 0)
            return teacher_unlock(lock, write_opened(board, *board->rounds[i], opening, problems));
    return teacher_unlock(lock, ok);
}

bool teacher_start_class(Board *board, Problems *problems)
{
    int lock = teacher_lock(board);
    bool ok = board_load(board, problems);
    Round mark = new_round(board->class_number + 1, 0);
    return teacher_unlock(
        lock, ok && (!board_current_round(board) || write_round(board, &mark, problems)));
}
