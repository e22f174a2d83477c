#include <math.h>
#include <poll.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/text.h"
#include "class/board.h"
#include "class/results.h"
#include "cli/command.h"
#include "cli/screen.h"
#include "design/source.h"
#include "ui/class/board.h"

static const Flag watch_flag = {"watch", .help = "show the board live"};
static const Flag round_flag = {"round",  "N",        .help = "only the games of this round",
                                .min = 1, .max = 1e6, .whole = true};
static const Flag class_flag = {"class",  "N",        .help = "only the games of this class",
                                .min = 1, .max = 1e6, .whole = true};

static void add_group(Rows *rows, const Group *group, const Board *board,
                      const Arguments *arguments)
{
    const char *player = flag_text(arguments, &name_flag);
    Digits fingerprint = fingerprint_text(
        group->scores->fingerprint,
        output_format(arguments) == FORMAT_TABLE ? SHORT_FINGERPRINT_DIGITS : FINGERPRINT_DIGITS);
    const Score *described = NULL;
    Difference change = {0};
    for (const Score *score = group->scores; score < group->scores + group->count; score++) {
        if (player && !names_same(player, score->player))
            continue;
        if (!described || !text_same(described->design, score->design))
            change = change_from_named(*score);
        described = score;
        const Round *round = board_round_of(board, score);
        rows_text(rows, score->player);
        rows_text(rows, score->design);
        rows_number(rows, score->score);
        rows_number(rows, score->seconds);
        rows_text(rows, score->level);
        rows_number(rows, score->seed);
        rows_text(rows, score->date);
        rows_text(rows, ending_names[score->ending]);
        rows_text(rows, fingerprint.text);
        rows_number(rows, round ? (double)round->number : NAN);
        rows_text(rows, change.text);
        rows_text(rows, !score->check ? "" : score_is_believed(score) ? "checked" : "unchecked");
    }
}

static void fill_chart(Chart *chart, const Group *group, int jobs)
{
    Forecast forecast = {0};
    results_start_bots(&forecast, group_design(group), jobs);
    while (forecast.run) {
        poll(NULL, 0, clock_poll_timeout(forecast_deadline(&forecast)));
        forecast_update(&forecast, clock_seconds());
    }
    results_chart(&group->results, MEASURE_SECONDS, group->scores->design, &forecast.now, chart);
    forecast_free(&forecast);
}

static const char *why_empty(const Arguments *arguments, ScoreFilter filter)
{
    if (filter.round > 0 || filter.class_number > 0)
        return "no games match; \"ramplab teach BOARD --format table\" lists the rounds";
    return filter.design || flag_given(arguments, &name_flag)
               ? "no games match that name; without one, all are listed"
               : "no games are recorded yet";
}

static int list(const Arguments *arguments, const Board *board, ScoreFilter filter)
{
    Scores scores = {0};
    board_select(board, filter, &scores);
    Ranking ranking = ranking_of(&scores);
    Rows rows = {0};
    Chart chart = {0};
    rows_columns(
        &rows,
        "player design score seconds:1 level seed date ending fingerprint round changed status");
    for (int i = 0; i < ranking.count; i++)
        add_group(&rows, &ranking.groups[i], board, arguments);
    if (rows_count(&rows) == 0)
        fprintf(stderr, "ramplab: %s\n", why_empty(arguments, filter));
    if (ranking.count > 0 && flag_given(arguments, &svg_flag))
        fill_chart(&chart, &ranking.groups[ranking_most_played(&ranking)],
                   (int)flag_number(arguments, &jobs_flag, processor_count()));
    else
        chart_name(&chart, "No games yet", "time (seconds)", "still playing (%)");
    ranking_free(&ranking);
    free(scores.items);
    return deliver(arguments, &rows, &chart, false);
}

static int watch(const Arguments *arguments, const char *folder, ScoreFilter filter)
{
    Display display = {0};
    BoardRequest request = {folder, filter, .jobs = (int)flag_number(arguments, &jobs_flag, 1)};
    Board board = {.folder = folder};
    board_load(&board, &display.problems);
    board_free(&board);
    display_run(&display, arguments, SCREEN_BOARD, &request, NULL);
    int status = display_close(&display);
    return problems_report(&request.notes) ? status : EXIT_BAD_INPUT;
}

/* The account's own scores are listed as a board that has no rounds. */
static int read_and_list(const Arguments *arguments, const char *folder, ScoreFilter filter)
{
    Problems problems = {0};
    Board board = {folder, .parts = BOARD_SCORES | BOARD_ROUNDS};
    if (folder)
        board_load_checked(&board, &problems);
    else
        own_scores_read(&board.scores, &problems);
    board_list_faults(&board, &problems);
    int status = problems_report(&problems) ? list(arguments, &board, filter) : EXIT_BAD_INPUT;
    if (!folder)
        scores_free(&board.scores);
    board_free(&board);
    return status;
}

static int run_scores(const Arguments *arguments)
{
    const char *board = board_folder(arguments);
    bool live = flag_given(arguments, &watch_flag);
    ScoreFilter filter = {.round = (int)flag_number(arguments, &round_flag, 0),
                          .class_number = (int)flag_number(arguments, &class_flag, 0)};
    if (live && (!board || flag_given(arguments, &format_flag) || flag_given(arguments, &svg_flag)))
        return usage_error("--watch needs --board DIR, and goes without --format and --svg");
    if (!board && (filter.round > 0 || filter.class_number > 0))
        return usage_error("--round and --class need --board DIR");

    char *design = arguments->operand_count ? design_name_of(arguments->operands[0]) : NULL;
    filter.design = design;
    int status = live ? watch(arguments, board, filter) : read_and_list(arguments, board, filter);
    free(design);
    return status;
}

const Command scores_command = {
    .name = "scores",
    .operands = "[DESIGN]",
    .summary = "recorded games, best first",
    .page = "scores.md",
    .group = GROUP_PLAY,
    .flags = FLAGS(CHART_FLAGS, &name_flag, &board_flag, &watch_flag, &round_flag, &class_flag,
                   &jobs_flag, &budget_flag),
    .run = run_scores,
};
