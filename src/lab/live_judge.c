#include "lab/brief.h"

#include <stdlib.h>

#include "base/memory.h"

enum { QUICK_LOOKS = 5 };

static const double quick_poll_seconds = 0.015;
static const double slow_poll_seconds = 0.05;

struct JudgeRun {
    Brief brief;
    Design *design;
    Task task;
    Judgement looks[MOST_LOOKS]; /* each is written once, before it is counted, so needs no lock */
    atomic_int look_count;
    int looks_taken;
};

static bool keep_look(void *context, const Judgement *so_far)
{
    JudgeRun *run = context;
    run->looks[run->look_count] = *so_far;
    run->look_count++;
    return true;
}

static void play(void *context, const atomic_bool *cancelled)
{
    JudgeRun *run = context;
    Judgement last;
    run->brief.progress = (Progress){.cancelled = cancelled};
    brief_judge(&run->brief, run->design, &last, (Onlooker){keep_look, run});
}

static void free_run(JudgeRun **run)
{
    if (*run) {
        task_cancel(&(*run)->task);
        design_free((*run)->design);
    }
    free(*run);
    *run = NULL;
}

void live_judge_stop(LiveJudge *judge)
{
    judge->judgement = (Judgement){.met = 0};
    free_run(&judge->next);
    if (judge->run)
        judge->run->task.cancelled = true;
}

void live_judge_start(LiveJudge *judge, const Brief *brief, const Design *design)
{
    live_judge_stop(judge);
    judge->next = memory_new(1, sizeof *judge->next);
    judge->next->brief = *brief;
    judge->next->brief.base = NULL;
    judge->next->design = design_copy(design);
}

bool live_judge_update(LiveJudge *judge)
{
    JudgeRun *run = judge->run;
    bool has_stopped = run && (!run->task.running || task_collect(&run->task));
    int looks = run && !run->task.cancelled ? run->look_count : 0;
    bool is_new = looks > 0 && looks > run->looks_taken;
    if (is_new) {
        judge->judgement = run->looks[looks - 1];
        run->looks_taken = looks;
    }
    if (has_stopped)
        free_run(&judge->run);
    if (!judge->run && judge->next) {
        judge->run = judge->next;
        judge->next = NULL;
        task_start(&judge->run->task, play, judge->run);
    }
    return is_new;
}

double live_judge_deadline(const LiveJudge *judge, double now)
{
    if (!judge->run)
        return INFINITY;
    bool is_early = judge->next || judge->run->looks_taken < QUICK_LOOKS;
    return now + (is_early ? quick_poll_seconds : slow_poll_seconds);
}

void live_judge_free(LiveJudge *judge)
{
    free_run(&judge->next);
    free_run(&judge->run);
}
