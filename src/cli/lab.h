/* What the commands that let bots play share. */
#ifndef RAMPLAB_CLI_LAB_H
#define RAMPLAB_CLI_LAB_H

#include "cli/arguments.h"
#include "cli/command.h"
#include "design/draft.h"
#include "lab/batch.h"
#include "lab/metric.h"
#include "lab/solver.h"
#include "lab/varied_key.h"

/*
 * bots.c: the words that name a bot: a built-in kind, a design's [bot.NAME], "me", or a profile's
 * file.
 */

/* "me", or a file. */
bool bot_word_is_profile(const char *word);

/* If not, the word is a fault of usage. Any other failure of choose_bot is one of input. */
bool bot_word_is_known(const Draft *draft, const char *word);

/*
 * Finds the bot in the draft's game. For "me" or a file it first adds a [bot.NAME] to the draft's
 * flags, which replaces `now.design` and keeps every earlier index. Errors go to standard error.
 */
bool choose_bot(Draft *draft, const char *word, const Arguments *arguments, BotKind *bot);

/* A bot's name made from any text, with `suffix` after it. */
void bot_name_from(char name[BOT_NAME_SIZE], const char *text, const char *suffix);

/*
 * lab_flags.c: the flags of the commands that let bots play: --bot, --vary and --metric, and keys
 * by name. Those that return an int return an exit status, and say what is wrong on standard error.
 */
typedef struct {
    BotKind kinds[MOST_REPEATS];
    int count;
} BotList;

/* These may add bots to the design, and so replace `draft->now`. */
int read_bot(Draft *draft, const char *word, const Arguments *arguments, BotKind *bot);

/* Without --bot, the list is left as it was. */
int read_bots(Draft *draft, const Arguments *arguments, BotList *bots);

#define USUAL_BOTS ((BotList){{BOT_NOVICE, BOT_AVERAGE, BOT_EXPERT}, HUMAN_BOTS})

/* Says so if --set, --sweep or --vary changes a bot that does not play. */
void note_unplayed_bots(const Design *design, const Arguments *arguments, const BotList *bots);

/* One key for each --vary. A key without a range is given one if `needs_range`. */
int read_varied_keys(const Draft *draft, const Arguments *arguments, bool needs_range,
                     VariedKey *keys);

/* One for each --metric. */
int read_metrics(const Arguments *arguments, const Metric *chosen[MOST_REPEATS]);

/*
 * long_run.c: long runs of bots: their plan and its limits, their progress on a terminal, and
 * Ctrl-C as a request to stop.
 */
BatchPlan batch_plan_from(const Arguments *arguments, int usual_games);

/* The frames of a game that lasts to the cap. */
double longest_game(const Design *design, double seconds);

/* Returns an exit status, after saying what the limit is. `games_each` is for each trial. */
int workload_check(const Trial *trials, int count, double games_each, double seconds);

typedef struct {
    const char *activity;
    const int *count; /* optional: shown in place of a share, where the end is not known */
    double done;      /* the share of the work before the part that is being reported */
    double part;      /* and that part's share */
    bool hidden;
    double started;
    double shown_at; /* 0 until it is shown */
} ProgressLine;

/* Returns what a batch needs to report to it. */
Progress progress_line_start(ProgressLine *progress, const char *activity, const int *count);

/* A Progress report: returns false once Ctrl-C has been pressed. */
bool progress_line_report(void *progress, double share);
void progress_line_finish(ProgressLine *progress);

/* Plays with a progress line. Returns false, with a note on standard error, if Ctrl-C cut it short.
 */
bool play_with_progress(Trial *trials, int count, BatchPlan plan);

void note_interruption(void);

/* As a shell would give for it. */
enum { EXIT_INTERRUPTED = 130 };

/* goals.c: goals as they are typed, and what `tune` and `check` say of them. */

/*
 * Reads BOT.METRIC=V, <V, >V or =LO:HI, and returns an exit status. It may add a bot to the design,
 * and so replace `draft->now`.
 */
int read_goal(Goal *goal, const char *argument, Draft *draft, const Arguments *arguments);

/* A line for each goal, which ends in the word of `verdicts` that its GoalVerdict picks. */
void describe_goals(const Brief *brief, const Judgement *judgement, const char *const verdicts[3],
                    Buffer *text);

/* A cell that is 1 or 0 for programs, and a word for people. */
void add_yes_or_no(Rows *rows, const Arguments *arguments, bool yes);

/* The values that were found, each goal's result, and advice if one is not met. */
void describe_solution(const Brief *brief, const Solution *solution, Buffer *text);

#endif
