#include "class/teacher.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"
#include "class/board_recordings.h"
#include "design/change.h"
#include "engine/mode.h"

/* Above the seeds that ordinary games pick, so that none of those falls into a round by chance. */
enum { LEAST_SEED = 100000, SEED_SPAN = 900000, OPEN_TO_ALL = 01777 };

bool teacher_take_board(Board *board, Problems *problems)
{
    if (!file_exists(board->folder) &&
        !(file_make_shared_folders(board->folder) && chmod(board->folder, OPEN_TO_ALL) == 0))
        return board_report_folder(board->folder, problems);
    if (!board_check(board->folder, problems) || !board_load(board, problems))
        return false;
    if (board->owner != geteuid()) {
        problems_error(problems, (Place){board->folder, 0},
                       "this folder belongs to another account, so your rounds would not count; "
                       "teach from that account, or name a new folder, which ramplab will make");
        return false;
    }
    board_recordings_prepare(board->folder);
    return true;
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
    time_t now = time(NULL);
    struct tm utc;
    strftime(round.date, sizeof round.date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    return round;
}

/* Of another design, the news is its name, and what the teacher has done to its file. */
static void describe_switch(Round *round, const Round *last, const Draft *draft)
{
    Resolved file;
    Problems ignored = {0};
    Difference tuning = {0};
    if (resolve(&file, &draft->file, &(Edits){0}, &(Edits){0}, &ignored) && file.design)
        tuning = design_change(file.design, draft->now.design);
    TEXT_SET(round->changed, "%s → %s%s%s", last->design, round->design,
             tuning.count > 0 ? ", with " : "", tuning.text);
    resolved_free(&file);
    problems_free(&ignored);
}

static void describe_change(Round *round, const Round *last, const Draft *draft)
{
    const Design *design = draft->now.design;
    Draft before;
    Problems ignored = {0};
    if (round_open_design(last, &before, &ignored)) {
        Difference change = design_change(before.now.design, design);
        bool renamed = !text_same(last->design, round->design);
        if (before.now.design->mode != design->mode || (renamed && change.count > 3))
            describe_switch(round, last, draft);
        else
            TEXT_SET(round->changed, "%s", change.text);
    }
    draft_free(&before);
    problems_free(&ignored);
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

bool teacher_announce(Board *board, const Round *round, Problems *problems)
{
    Buffer text = {0};
    round_write(round, &text);
    bool ok = false;
    if (text.length > BOARD_FILE_MEGABYTES << 20)
        problems_error(problems, (Place){board->folder, 0},
                       "the round is over the limit of 1 MB; use a shorter design");
    else if (!board_file_write(board->folder, round->id, &text))
        problems_error(problems, (Place){board->folder, 0}, "cannot write to the board: %s",
                       strerror(errno));
    else
        ok = board_load(board, problems);
    buffer_free(&text);
    return ok;
}

static bool is_taken(const Board *board, uint64_t fingerprint, uint32_t seed)
{
    for (int i = 0; i < board->scores.count; i++)
        if (board->scores.items[i].seed == seed &&
            board->scores.items[i].fingerprint == fingerprint)
            return true;
    return board_round_of(board, &(Score){.seed = seed, .fingerprint = fingerprint}) != NULL;
}

static void take_guesses(Round *round, const Board *board)
{
    for (int i = 0; i < board->file_count && round->asks; i++) {
        const StudentNote *note = &board->files[i].note;
        if (strcmp(note->round, round->id) == 0 && isnan(round_guess_of(round, note->player)))
            round_add_guess(round, note->player, note->guess);
    }
}

/* New seeds would take the games that have been played out of the round. */
static bool is_open_already(const Board *board, const char *id)
{
    for (int i = 0; i < board->round_count; i++)
        if (board->rounds[i]->open && strcmp(board->rounds[i]->id, id) == 0)
            return true;
    return false;
}

bool teacher_open_round(Board *board, const Round *round, RoundForecast forecast, double seed,
                        Problems *problems)
{
    /* A copy, since the refresh for the last guesses may free the board's own. */
    Round opened = *round;
    opened.text = format_new("%s", round->text);
    opened.guesses = NULL;
    opened.guess_count = opened.guess_capacity = 0;
    board_refresh(board);

    uint32_t next = isnan(seed) ? (uint32_t)(LEAST_SEED + pick_below(SEED_SPAN)) : (uint32_t)seed;
    for (int i = 0; i < ROUND_SEEDS; next++)
        if (!is_taken(board, opened.fingerprint, next))
            opened.seeds[i++] = next;
    opened.open = true;
    opened.forecast = forecast;
    take_guesses(&opened, board);
    bool ok = is_open_already(board, opened.id) || teacher_announce(board, &opened, problems);
    round_free(&opened);
    return ok;
}

bool teacher_start_class(Board *board, Problems *problems)
{
    Round mark = new_round(board->class_number + 1, 0);
    return !board_current_round(board) || teacher_announce(board, &mark, problems);
}
