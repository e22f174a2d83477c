/* The largest inputs that are allowed, and a tenth of each to show that cost is in proportion. */
#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "bench/support/bench.h"
#include "design/fingerprint.h"
#include "design/read.h"
#include "scores/file.h"
#include "ui/library/library.h"

enum { LOADS = 21, GAMES_A_DESIGN = 100, LIBRARY_FILES = 5000 };

static double load_milliseconds(int levels)
{
    Buffer text = {0};
    buffer_add(&text, "[game]\nmode = stars\n\n[difficulty]\nrule = table\n");
    for (int i = 0; i < levels; i++)
        buffer_printf(&text, "\n[level.Step %d]\nfrom = %d\nspeed = %g ; faster\nspawn = %g\n",
                      i + 1, 3 * i, 1 + 0.001 * i, 1 + 0.0005 * i);
    const char *path = bench_file("ladder.ini", buffer_text(&text));
    buffer_free(&text);
    double times[LOADS];
    for (int i = 0; i < LOADS; i++) {
        double started = cpu_seconds();
        Draft draft;
        bench_open_design(&draft, path);
        times[i] = cpu_seconds() - started;
        draft_free(&draft);
    }
    return 1000 * median(times, LOADS);
}

static void record_games(int first, int end)
{
    Draft draft;
    bench_open_design(&draft, "stars");
    char *design_line = design_to_line(draft.now.design);
    for (int game = first; game < end; game++) {
        Score score = {"Ada",
                       "stars",
                       game,
                       61.25,
                       "Storm",
                       .date = "2025-03-01T09:30:00Z",
                       .design_line =
                           format_new("%s|noise=0.%d", design_line, game / GAMES_A_DESIGN)};
        score.fingerprint = text_hash(score.design_line);
        if (!own_scores_append(&score, &(Problems){0}))
            give_up("a score was not recorded");
        score_free(&score);
    }
    free(design_line);
    draft_free(&draft);
}

static bool reads_every_best(int games)
{
    Bests bests = {0};
    Problems notes = {0};
    bests_read(&bests, "Ada", &notes);
    double highest = -1;
    for (int i = 0; i < bests.count; i++)
        highest = fmax(highest, bests.items[i].score);
    return notes.count == 0 && highest == games - 1;
}

/* In a process of its own, so that the peak of memory is that of the reading. */
static void measure_scores(int games, const char *label)
{
    pid_t child = fork();
    if (child == 0)
        _exit(!reads_every_best(games));
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0)
        give_up("the scores were not read");
    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    print_figure((Figure){1000 * seconds, 0, " ms", {NO_GOAL, 0}, "CPU"},
                 "Finding a player's bests in %s scores", label);
    print_figure((Figure){(double)usage.ru_maxrss / 1024, 1, " MB", {AT_MOST, 15}, "none"},
                 "Peak memory for that");
}

static void bench_scores(void)
{
    setenv("XDG_STATE_HOME", bench_folder(), 1);
    record_games(0, 10000);
    measure_scores(10000, "10,000");
    record_games(10000, 100000);
    measure_scores(100000, "100,000");
}

static void bench_designs(void)
{
    print_figure((Figure){load_milliseconds(MOST_LEVELS), 1, " ms", {AT_MOST, 20}, "CPU"},
                 "Loading a design of 1,000 levels");
    print_figure((Figure){load_milliseconds(MOST_LEVELS / 10), 1, " ms", {NO_GOAL, 0}, "CPU"},
                 "Loading a design of 100 levels");
}

static void fill_library(void)
{
    const char *text = shipped_design("stars");
    Design *design = design_from_text(text, PLAY_EDITION);
    Timeline timeline = {0};
    timeline_start(&timeline, design, text, 1);
    timeline_seek(&timeline, RECORDING_MOST_FRAMES);
    RecordingHeader header = recording_header(&timeline, "Ada", "stars", NULL);
    char *first = recordings_add(NULL, &header, &timeline, IGNORE_PROBLEMS);
    for (int i = 1; i <= LIBRARY_FILES; i++) {
        bench_file(sentence("design-%d.ini", i).text, text);
        if (!first ||
            (i > 1 && link(first, sentence("%s-%d" RECORDING_SUFFIX, first, i).text) != 0))
            give_up("a recording was not written");
    }
    free(first);
    timeline_free(&timeline);
    design_free(design);
}

static void bench_library(void)
{
    static App app;
    Library library = {0};
    Canvas canvas = {0};
    canvas_resize(&canvas, 80, 24);
    if (chdir(bench_folder()) != 0)
        give_up("the folder has gone");
    fill_library();
    double started = cpu_seconds();
    library_list(&library, &app.user);
    library.chosen = library_first_on(&library, SHELF_RECORDINGS);
    library_draw(&library, &app, canvas_area(&canvas));
    print_figure((Figure){1000 * (cpu_seconds() - started), 0, " ms", {AT_MOST, 100}, "CPU"},
                 "Opening the library on 5,000 designs and 5,000 recordings");
    started = cpu_seconds();
    TEXT_SET(library.search.text, "s");
    library_search(&library);
    print_figure((Figure){1000 * (cpu_seconds() - started), 0, " ms", {AT_MOST, 100}, "CPU"},
                 "Typing the first letter of a search there");
    library_free(&library);
    canvas_free(&canvas);
}

int main(void)
{
    bench_start();
    print_figure_heading();
    bench_scores();
    bench_designs();
    bench_library();
    return 0;
}
