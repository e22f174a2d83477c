#include <poll.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "scores/board.h"
#include "scores/ranking.h"
#include "ui/class/board.h"

static const Flag watch_flag = {"watch", .help = "show the board live"};

static void add_group(Rows *rows, const Group *group, const char *player, bool whole_fingerprint)
{
    Digits fingerprint =
        fingerprint_text(group->scores->fingerprint,
                         whole_fingerprint ? FINGERPRINT_DIGITS : SHORT_FINGERPRINT_DIGITS);
    for (const Score *score = group->scores; score < group->scores + group->count; score++) {
        if (player && !text_same(player, score->player))
            continue;
        rows_text(rows, score->player);
        rows_text(rows, score->design);
        rows_number(rows, score->score);
        rows_number(rows, score->seconds);
        rows_text(rows, score->level);
        rows_number(rows, score->seed);
        rows_text(rows, score->date);
        rows_text(rows, ending_names[score->ending]);
        rows_text(rows, fingerprint.text);
    }
}

static void fill_chart(Chart *chart, const Group *group, int jobs)
{
    Forecast forecast = {0};
    Design *design = group_design(group);
    if (design)
        forecast_start(&forecast, design, jobs);
    while (forecast.run) {
        poll(NULL, 0, clock_poll_timeout(forecast_deadline(&forecast)));
        forecast_update(&forecast, clock_seconds());
    }
    group_chart(group, &forecast.now, chart);
    forecast_free(&forecast);
    design_free(design);
}

static int list(const Arguments *arguments, Scores *scores)
{
    Ranking ranking = ranking_of(scores);
    Rows rows = {0};
    Chart chart = {0};
    rows_columns(&rows, "player design score seconds:1 level seed date ending fingerprint");
    for (int i = 0; i < ranking.count; i++)
        add_group(&rows, &ranking.groups[i], flag_text(arguments, &name_flag),
                  output_format(arguments) != FORMAT_TABLE);
    if (rows_count(&rows) == 0)
        fputs(arguments->operand_count > 0 || flag_given(arguments, &name_flag)
                  ? "ramplab: no games match that name; without one, all are listed\n"
                  : "ramplab: no games are recorded yet\n",
              stderr);
    if (ranking.count > 0 && flag_given(arguments, &svg_flag))
        fill_chart(&chart, &ranking.groups[ranking_most_played(&ranking)],
                   (int)flag_number(arguments, &jobs_flag, processor_count()));
    else
        chart_name(&chart, "No games yet", "time (seconds)", "still playing (%)");
    ranking_free(&ranking);
    return deliver(arguments, &rows, &chart, false);
}

static int watch(const Arguments *arguments, const char *board, const char *design)
{
    Display display = {0};
    BoardRequest request = {board, design, .jobs = (int)flag_number(arguments, &jobs_flag, 1)};
    board_check_readable(board, &display.problems);
    display_run(&display, arguments, SCREEN_BOARD, &request, NULL);
    int status = display_close(&display);
    problems_report(&request.notes);
    return status;
}

static int read_and_list(const Arguments *arguments, const char *board, const char *design)
{
    Problems problems = {0};
    Scores scores = {0};
    if (board)
        board_read(board, &scores, &problems);
    else
        own_scores_read(&scores, &problems);
    if (design)
        scores_keep_design(&scores, design);
    int status = problems_report(&problems) ? list(arguments, &scores) : EXIT_BAD_INPUT;
    scores_free(&scores);
    return status;
}

static int run_scores(const Arguments *arguments)
{
    const char *board = board_folder(arguments);
    bool live = flag_given(arguments, &watch_flag);
    if (live && (!board || flag_given(arguments, &format_flag) || flag_given(arguments, &svg_flag)))
        return usage_error("--watch needs --board DIR, and goes without --format and --svg");

    char *design = arguments->operand_count ? design_name_of(arguments->operands[0]) : NULL;
    int status = live ? watch(arguments, board, design) : read_and_list(arguments, board, design);
    free(design);
    return status;
}

const Command scores_command = {
    .name = "scores",
    .operands = "[DESIGN]",
    .summary = "recorded games, best first",
    .group = GROUP_PLAY,
    .most_operands = 1,
    .flags = FLAGS(CHART_FLAGS, &name_flag, &board_flag, &watch_flag, &jobs_flag, &budget_flag),
    .run = run_scores,
};
