#include "cli/sim/sim.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/lab.h"
#include "recording/recording.h"

enum { MOST_RECORDINGS = 10000 };

int prepare_recordings(const Experiment *experiment, const char *folder)
{
    if (!*folder)
        return usage_error("--record needs the name of a folder");
    if ((double)experiment->plan.games * experiment->trial_count > MOST_RECORDINGS)
        return usage_error("--record would write too many files; the limit is 10,000, so lower "
                           "--games");
    for (int i = 0; i < experiment->variant_count; i++) {
        const Design *design = experiment->variants[i].design;
        if (longest_game(design, experiment->plan.seconds) > RECORDING_MOST_FRAMES)
            return usage_error("a recording holds up to a million frames; with --record, lower "
                               "--seconds to %d",
                               RECORDING_MOST_FRAMES / design->game.fps);
        if (design->game.players > 1)
            return usage_error("bots play alone, so --record cannot sweep game.players");
    }
    Problems problems = {0};
    if (!file_make_folders(folder, FILE_USUAL) || !file_folder_is_writable(folder))
        problems_error(&problems, (Place){folder, 0}, "cannot write recordings here: %s",
                       strerror(errno));
    return problems_report(&problems) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

/* The tag stands for all that makes a game, so that a file is only replaced by the same game. */
static char *recording_path(const Experiment *experiment, int trial, int game, const char *folder)
{
    const Variant *variant = trial_variant(experiment, trial);
    char *run = format_new("%u %g\n%s", (unsigned)experiment->plan.seed, experiment->plan.seconds,
                           variant->text);
    unsigned tag = (unsigned)(text_hash(run) >> 32);
    free(run);
    return format_new("%s/%s-%08x-%s-%04d" RECORDING_SUFFIX, folder, path_name(variant->name), tag,
                      trial_bot_name(&experiment->trials[trial]), game);
}

static bool record_game(const Variant *variant, const Trial *trial, const Outcome *outcome,
                        const char *path, Problems *problems)
{
    Timeline timeline;
    timeline_start(&timeline, variant->design, variant->text, outcome->seed);
    Bot *bot = bot_new(trial->bot, timeline.game, timeline_design(&timeline));
    while (timeline.game->frame < outcome->frames && !game_over(timeline.game)) {
        timeline_let_bot_act(&timeline, bot);
        timeline_step(&timeline);
    }
    /* A press can end a game between two frames. */
    if (outcome->ending != timeline.game->ending)
        timeline_let_bot_act(&timeline, bot);

    RecordingHeader header =
        recording_header(&timeline, trial_bot_name(trial), path_name(variant->name), PLAYED_BY_BOT);
    Buffer bytes = {0};
    bool saved = recording_write(&header, &timeline, path, &bytes, problems) &&
                 write_file(path, &bytes) == EXIT_SUCCESS;
    buffer_free(&bytes);
    free(bot);
    timeline_free(&timeline);
    return saved;
}

int write_recordings(const Experiment *experiment, const char *folder)
{
    ProgressLine progress;
    Problems problems = {0};
    int written = 0;
    bool saved = true;
    bool going = true;
    progress_line_start(&progress, "Recording", NULL);
    for (int i = 0; going && i < experiment->trial_count; i++) {
        const Trial *trial = &experiment->trials[i];
        for (int game = 0; going && game < trial->count; game++) {
            const Outcome *outcome = &trial->outcomes[game];
            char *path = recording_path(experiment, i, outcome->number, folder);
            saved = record_game(trial_variant(experiment, i), trial, outcome, path, &problems);
            going = saved &&
                    progress_line_report(&progress, (double)++written / experiment->plan.games /
                                                        experiment->trial_count);
            free(path);
        }
    }
    progress_line_finish(&progress);
    if (!problems_report(&problems) || !saved)
        return EXIT_BAD_INPUT;
    if (!going)
        fprintf(stderr, "ramplab: interrupted after %d recording%s\n", written, plural(written));
    return going ? EXIT_SUCCESS : EXIT_INTERRUPTED;
}
