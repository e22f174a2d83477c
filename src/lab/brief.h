/* A brief's goals and keys, ready to use, and the one judge of whether a design meets it. */
#ifndef RAMPLAB_LAB_BRIEF_H
#define RAMPLAB_LAB_BRIEF_H

#include "base/number.h"
#include "design/brief.h"
#include "lab/batch.h"
#include "lab/metric.h"
#include "lab/varied_key.h"

/* goal.c: what a brief asks of one bot: that a metric lies in a range. */
typedef enum { GOAL_UNSURE, GOAL_MET, GOAL_NOT_MET } GoalVerdict;

#define USUAL_TOLERANCE 0.05

typedef struct {
    BotKind bot;
    const Metric *metric;
    double low; /* either may be infinite. If they are equal, the tolerance makes it a range */
    double high;
    double tolerance; /* a share of the value; for a metric that is a share, a flat amount */
} Goal;

/*
 * Reads BOT.METRIC=V, <V, >V or =LO:HI. Returns the bot's name, which the caller finds and frees;
 * or NULL, with the cause in `why`.
 */
char *goal_parse(Goal *goal, const char *text, Buffer *why);

/* 0 where the value is well inside the range, and 1 or -1 at its ends. */
double goal_residual(const Goal *goal, double value);

/* Met only if the whole interval is inside the range, and not met only if it is all outside. */
GoalVerdict goal_verdict(const Goal *goal, Estimate reached);

/* Such as "40 to 50" or "under 33", with each number times `scale`. */
Sentence goal_range_words(const Goal *goal, double scale);

/* brief.c */
enum {
    BRIEF_GAMES = 4000,    /* enough that a median is good to about 1% */
    MORE_GAMES_FACTOR = 4, /* where the games leave a goal in doubt */
};

typedef struct {
    const Resolved *base;
    VariedKey keys[MOST_VARIED_KEYS];
    int key_count;
    Goal goals[MOST_GOALS];
    int goal_count;
    bool strict; /* a search may bring no new warning */
    BatchPlan plan;
    Progress progress;
} Brief;

/* The brief that `base` holds, with the usual plan; it may have no goals. False after errors. */
bool brief_read(Brief *brief, const Resolved *base, int jobs, Problems *problems);

/* Its two halves, for a brief that has its `base`. Every key gets a range. */
void brief_read_goals(Brief *brief, Problems *problems);
void brief_read_keys(Brief *brief, Problems *problems);

/* Lists the bots that the goals name, each once, and returns how many. */
int brief_bots(const Brief *brief, BotKind *bots);

/* The cap on each game: the plan's, or more to clear every goal. */
double brief_seconds(const Brief *brief);

/* judge.c */
typedef struct {
    GoalVerdict verdict;
    Estimate reached;
    int games;
    bool no_play;   /* it is not met because the games hold too little play to judge */
    double stopped; /* if it is the cap that leaves it unsure, the share of games stopped; or 0 */
    bool settled;   /* until then more games are to come, and the verdict is GOAL_UNSURE */
} GoalResult;

/* A zeroed Judgement is one for which no game has been played. */
typedef struct {
    GoalResult goals[MOST_GOALS];
    int met;
    int unmet;
    GameError error; /* has a cause if the script has failed, and then no goal has a verdict */
} Judgement;

enum { MOST_LOOKS = 9 };

/* Optional: told of each look at the games so far. It returns false to stop the judging. */
typedef struct {
    bool (*told)(void *context, const Judgement *so_far);
    void *context;
} Onlooker;

/*
 * Plays the design until each goal is settled. The seeds are fixed, and no search plays them, so a
 * design gets the same verdicts wherever it is judged. Returns false if `progress` cut it short, or
 * the script failed.
 */
bool brief_judge(const Brief *brief, const Design *design, Judgement *judgement, Onlooker onlooker);

/* What these games alone say of a goal. */
GoalResult goal_result(const Brief *brief, const Goal *goal, const Trial *trial);

/* What the metric is multiplied by: a total stands for the plan's games, however many there are. */
double goal_scale(const Brief *brief, const Goal *goal, const Trial *trial);

/* goal_words.c: for people. Such as "novice should last 40 to 50 s", then "43 s", then "met". */
Sentence goal_words(const Goal *goal, const Design *design);
Digits goal_figure(const Goal *goal, const GoalResult *result, double cap);
const char *goal_verdict_words(const GoalResult *result);

extern const char *const goal_verdict_names[];

/* Why the bots could not play. */
Sentence failure_words(const GameError *error);

/* live_judge.c: the same for a screen: it plays at the lowest priority, and no call on it waits. */
typedef struct JudgeRun JudgeRun;

/* A zeroed LiveJudge is one at rest. */
typedef struct {
    Judgement judgement; /* so far */
    JudgeRun *run;
    JudgeRun *next; /* it starts when `run` has stopped */
} LiveJudge;

/* Judges copies of both, in place of any earlier work. */
void live_judge_start(LiveJudge *judge, const Brief *brief, const Design *design);

/* Returns whether there is anything new to show. */
bool live_judge_update(LiveJudge *judge);

/* When to call live_judge_update next; infinite at rest. */
double live_judge_deadline(const LiveJudge *judge, double now);

/* Forgets the judgement. Updates must go on until it is at rest. */
void live_judge_stop(LiveJudge *judge);

/* This one waits for the threads. */
void live_judge_free(LiveJudge *judge);

#endif
