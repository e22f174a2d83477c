#include <limits.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/screen.h"
#include "recording/recording.h"

/* NULL after an error; the caller frees it. */
static char *find_last_recording(const Arguments *arguments, Problems *problems)
{
    const char *player = flag_text(arguments, &name_flag);
    char **paths = recordings_list(player);
    int count = names_count((const char *const *)paths);
    char *last = count > 0 ? memory_string(paths[count - 1]) : NULL;
    if (!last) {
        char *folder = recordings_folder(player);
        problems_error(problems, (Place){folder, 0},
                       "no game is recorded here yet; play one first, or give a .replay file or "
                       "the --name that you play under");
        free(folder);
    }
    file_list_free(paths);
    return last;
}

static void add_results(Rows *rows, const Recording *recording)
{
    const RecordingHeader *header = &recording->header;
    const Game *game = recording->timeline.game;
    const Design *design = timeline_design(&recording->timeline);
    for (int seat = 0; seat < design->game.players; seat++) {
        Score score = score_of_game(game, design, seat, header->player, header->design);
        const double numbers[] = {score.seed, score.score, score.seconds, score.hits, score.misses};
        rows_text(rows, score.player);
        rows_text(rows, score.design);
        ROWS_NUMBERS(rows, numbers);
        rows_text(rows, ending_names[score.ending]);
        rows_text(rows, header->date);
        rows_text(rows, header->practice);
        score_free(&score);
    }
}

static int watch(const Arguments *arguments, const Recording *recording, const char *path)
{
    Display display = {0};
    App *app = app_new(&display, arguments, NULL);
    if (tab_open_recording(app->tabs, recording, path_name(path), &app->user, &display.problems))
        app->tab_count = 1;
    return app_run(app, &display, arguments);
}

/* Returns the exit status. With --format it adds rows, and otherwise opens the screen. */
static int replay_file(const Arguments *arguments, const char *path, Rows *rows)
{
    Problems problems = {0};
    Recording recording;
    recording_read(&recording, path, &problems);
    if (!problems_report(&problems))
        return EXIT_BAD_INPUT;
    int status = EXIT_SUCCESS;
    if (flag_given(arguments, &format_flag))
        add_results(rows, &recording);
    else
        status = watch(arguments, &recording, path);
    recording_free(&recording);
    return status;
}

static int run_replay(const Arguments *arguments)
{
    if (arguments->operand_count > 1 && !flag_given(arguments, &format_flag))
        return usage_error("replay shows one game at a time; give one file, or --format table to "
                           "list their results");
    Problems problems = {0};
    char *last = arguments->operand_count == 0 ? find_last_recording(arguments, &problems) : NULL;
    Rows rows = {0};
    rows_columns(&rows, "player design seed score seconds:1 hits misses ending date practice");
    bool failed = !problems_report(&problems) ||
                  (last && replay_file(arguments, last, &rows) != EXIT_SUCCESS);
    for (int i = 0; i < arguments->operand_count; i++)
        failed |= replay_file(arguments, arguments->operands[i], &rows) != EXIT_SUCCESS;
    if (rows_count(&rows) > 0)
        print_rows(arguments, &rows);
    rows_free(&rows);
    free(last);
    return failed ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

const Command replay_command = {
    .name = "replay",
    .operands = "[FILE.replay...]",
    .summary = "watch a game again; by default your last",
    .page = "recordings.md",
    .group = GROUP_PLAY,
    .most_operands = INT_MAX,
    .flags = FLAGS(&format_flag, &name_flag, &jobs_flag, &offset_flag, &budget_flag),
    .run = run_replay,
};
