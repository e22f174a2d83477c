#include <stdlib.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/screen.h"
#include "scores/recording_folder.h"

/* The file that is named, or else the player's last. NULL after an error; the caller frees it. */
static char *find_recording(const Arguments *arguments, Problems *problems)
{
    if (arguments->operand_count > 0)
        return memory_string(arguments->operands[0]);
    const char *player = flag_text(arguments, &name_flag);
    char **paths = recordings_list(player);
    int count = 0;
    while (paths[count])
        count++;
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

static int print_result(const Arguments *arguments, const Recording *recording)
{
    const RecordingHeader *header = &recording->header;
    const Game *game = recording->timeline.game;
    const Design *design = timeline_design(&recording->timeline);
    Rows rows = {0};
    rows_columns(&rows, "player design seed score seconds:1 hits misses ending date practice");
    for (int seat = 0; seat < design->game.players; seat++) {
        Score score = score_of_game(game, design, seat, header->player, header->design);
        const double numbers[] = {score.seed, score.score, score.seconds, score.hits, score.misses};
        rows_text(&rows, score.player);
        rows_text(&rows, score.design);
        ROWS_NUMBERS(&rows, numbers);
        rows_text(&rows, ending_names[score.ending]);
        rows_text(&rows, header->date);
        rows_text(&rows, header->practice);
        score_free(&score);
    }
    print_rows(arguments, &rows);
    rows_free(&rows);
    return EXIT_SUCCESS;
}

/* Behind the review is the same design with the same seed, for a game of one's own. */
static int watch(const Arguments *arguments, const Recording *recording, const char *path)
{
    const Timeline *timeline = &recording->timeline;
    Display display = {0};
    App *app = app_new(&display, arguments, false);
    app->user.seed_given = true;
    app->user.seed = timeline->seed;
    Draft draft;
    if (draft_open_text(&draft, recording->header.design, path_name(path),
                        timeline->designs[timeline->version].text, &display.problems)) {
        Tab *tab = &app->tabs[app->tab_count++];
        tab_open(tab, draft, &app->user);
        tab->review = review_new(timeline, recording->header.player);
        review_play(tab->review, clock_seconds());
    } else {
        draft_free(&draft);
    }
    return app_run(app, &display, arguments);
}

static int run_replay(const Arguments *arguments)
{
    Problems problems = {0};
    Recording recording = {0};
    char *path = find_recording(arguments, &problems);
    int status = EXIT_BAD_INPUT;
    if (path && recording_read(&recording, path, &problems))
        status = flag_given(arguments, &format_flag) ? print_result(arguments, &recording)
                                                     : watch(arguments, &recording, path);
    problems_report(&problems);
    recording_free(&recording);
    free(path);
    return status;
}

const Command replay_command = {
    .name = "replay",
    .operands = "[FILE.replay]",
    .summary = "watch a game again; by default your last",
    .page = "recordings.md",
    .group = GROUP_PLAY,
    .most_operands = 1,
    .flags = FLAGS(&format_flag, &name_flag, &jobs_flag, &offset_flag, &budget_flag),
    .run = run_replay,
};
