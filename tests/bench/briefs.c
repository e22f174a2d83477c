/* How soon a brief's goals follow a change, and how long a class's homework takes to mark. */
#include <poll.h>
#include <stdlib.h>

#include "base/clock.h"
#include "bench/support/bench.h"
#include "bench/support/program.h"
#include "lab/challenge.h"
#include "support/scratch.h"

enum { CHANGES = 30 };

static const char challenge_in_stars[] = "03-experts";

/* From too early to too late, so that some lie near the edge of a goal. */
static Edits nth_answer(int nth)
{
    Edits edits = {0};
    edits_set(&edits, "level.Meteors", "spawn", "2.5");
    edits_set(&edits, "level.Meteors", "from", number_exact(50 + 10 * nth).text);
    return edits;
}

/* As a pane does it: on one thread, looking when the judge asks. The drawing is left out. */
static void time_change(const Challenge *challenge, Draft *draft, int nth, double *figures,
                        double *verdicts)
{
    double start = clock_seconds();
    Edits edits = nth_answer(nth);
    if (!draft_edit(draft, &edits, IGNORE_PROBLEMS))
        give_up("the change was refused");
    Answer answer = challenge_take_answer(challenge, &draft->now.document);
    LiveJudge judge = {.run = NULL};
    live_judge_start(&judge, &challenge->brief, answer.design);
    *figures = NAN;
    live_judge_update(&judge);
    while (isfinite(live_judge_deadline(&judge, 0))) {
        poll(NULL, 0, (int)(1000 * live_judge_deadline(&judge, 0)));
        if (live_judge_update(&judge) && isnan(*figures))
            *figures = clock_seconds() - start;
    }
    *verdicts = clock_seconds() - start;
    live_judge_free(&judge);
    design_free(answer.design);
    edits_free(&edits);
}

static void hand_in(const Draft *draft, int nth)
{
    char *text = resolved_text(&draft->now);
    bench_file(sentence("student-%d.ini", nth).text, text);
    free(text);
}

int main(void)
{
    bench_start();
    Challenge *challenge = challenge_open(challenge_in_stars, IGNORE_PROBLEMS);
    if (!challenge)
        give_up("the challenge does not open");
    Draft draft;
    bench_open_design(&draft, challenge_in_stars);
    double figures[CHANGES];
    double verdicts[CHANGES];
    for (int i = 0; i < CHANGES; i++) {
        time_change(challenge, &draft, i, &figures[i], &verdicts[i]);
        hand_in(&draft, i);
    }
    draft_free(&draft);
    challenge_free(challenge);

    print_figure_heading();
    median(figures, CHANGES);
    print_figure((Figure){figures[CHANGES - 1], 2, " s", {AT_MOST, 0.3}, "wall"},
                 "From a change in stars to every goal's new figure, slowest of 30");
    print_figure((Figure){median(verdicts, CHANGES), 2, " s", {AT_MOST, 0.3}, "wall"},
                 "To every goal's verdict, median");
    print_figure((Figure){verdicts[CHANGES - 1], 2, " s", .clock = "wall"},
                 "The same for the slowest");
    const char *const words[] = {"mark", challenge_in_stars, bench_folder(), "--jobs", "2", NULL};
    ProgramRun run = run_program(program_path(), words, "/dev/null");
    if (run.status != 0)
        give_up("mark failed");
    print_figure((Figure){run.wall, 1, " s", {AT_MOST, 15}, "wall"},
                 "Marking those 30 as homework, on two threads");
    return 0;
}
