#include "bench/support/hidden_players.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bench/support/bench.h"
#include "bench/support/screen_player.h"
#include "engine/mode.h"
#include "profile/profile.h"

enum {
    PLAYERS = 20,
    PLAYER_GAMES = 10,
    STUDENTS = 30,
    STUDENT_GAMES = 3,
    SCRIPTED_PLAYERS = 10,
    SCRIPT_SKILLS = 5,
    MOST_RESULTS = 2400,
};

typedef struct {
    const char *name;
    const char *change;
    bool by_score; /* its games run to the design's own end */
    double goal;   /* in % */
    int games;     /* that one person's median comes from */
} Case;

static const Case cases[] = {
    {"stars", "stars.basket_width=120", false, 15, 201},
    {"rhythm", "rhythm.okay_ms=115", true, 15, 101},
    {"dodger", "game.gap=10", false, 25, 151},
    {"targeting", "targeting.hit_share=0.25", true, 15, 101},
};

/* A member of the crowd, or a script. */
typedef struct {
    bool scripted;
    BotLimits limits;
    int skill;
} Hidden;

typedef struct {
    double values[MOST_RESULTS];
    int count;
} Results;

typedef struct {
    const Case *of;
    const Design *shipped;
    const Design *changed;
    double slowest; /* CPU seconds for a profile */
    int intervals;
    int intervals_right;
} Study;

static uint32_t next_seed(void)
{
    static int number;
    return random_game_seed(11, number++);
}

static Hidden hidden_player(const Design *design, bool scripted, int number)
{
    Hidden player = {scripted, design->bots[BOT_CROWD], number % SCRIPT_SKILLS};
    crowd_draw(&player.limits, next_seed());
    return player;
}

static void play(Timeline *timeline, const Design *design, const Hidden *player)
{
    Design own = *design;
    own.bots[BOT_AVERAGE] = player->limits;
    timeline_start(timeline, design, "", next_seed());
    int frames = PROFILE_SECONDS * design->game.fps;
    if (player->scripted) {
        screen_player_play(timeline, player->skill, frames);
        return;
    }
    Bot *bot = bot_new(BOT_AVERAGE, timeline->game, &own);
    while (timeline->game->frame < frames && !game_over(timeline->game)) {
        Action actions[BOT_MOST_PRESSES];
        int count = bot_actions(bot, timeline->game, &own, actions);
        for (int i = 0; i < count; i++)
            timeline_act(timeline, timeline->game->frame, actions[i]);
        timeline_step(timeline);
    }
    free(bot);
}

static void add_results(Results *results, const Study *study, const Hidden *player, int games)
{
    for (int i = 0; i < games; i++) {
        Timeline timeline = {0};
        play(&timeline, study->changed, player);
        const Player *result = game_player(timeline.game);
        results->values[results->count++] =
            study->of->by_score ? result->score : player_seconds(result, study->changed);
        timeline_free(&timeline);
    }
}

static void check_intervals(Study *study, const Profile *profile, const BotLimits *truth)
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        Estimate estimate = profile->traits[trait];
        double value = option_number(trait_option(trait), truth);
        study->intervals += !isnan(estimate.value);
        study->intervals_right += value >= estimate.low && value <= estimate.high;
    }
}

static Hidden fit(Study *study, const Hidden *player, int games)
{
    Timeline timelines[PLAYER_GAMES] = {0};
    const Timeline *played[PLAYER_GAMES];
    for (int i = 0; i < games; i++) {
        play(&timelines[i], study->shipped, player);
        played[i] = &timelines[i];
    }
    double start = cpu_seconds();
    Profile profile = profile_measure(played, games, NULL);
    study->slowest = fmax(study->slowest, cpu_seconds() - start);
    if (profile.games_needed > 0)
        give_up("a player pressed nothing");
    if (!player->scripted)
        check_intervals(study, &profile, &player->limits);
    for (int i = 0; i < games; i++)
        timeline_free(&timelines[i]);
    return (Hidden){.limits = profile.limits};
}

static double percent_off(Results *forecast, Results *real)
{
    double truth = median(real->values, real->count);
    if (truth <= 0)
        give_up("a script can no longer read the screen");
    return 100 * fabs(median(forecast->values, forecast->count) / truth - 1);
}

/* A script draws every frame that it looks at, which is slow, so it plays fewer games. */
static double error_for_players(Study *study, bool scripted)
{
    double errors[PLAYERS];
    int count = scripted ? SCRIPTED_PLAYERS : PLAYERS;
    for (int i = 0; i < count; i++) {
        Hidden player = hidden_player(study->shipped, scripted, i);
        Hidden bot = fit(study, &player, PLAYER_GAMES);
        Results real = {0};
        Results forecast = {0};
        add_results(&real, study, &player, scripted ? 15 : study->of->games);
        add_results(&forecast, study, &bot, study->of->games);
        errors[i] = percent_off(&forecast, &real);
    }
    return median(errors, count);
}

static double error_for_class(Study *study, bool scripted)
{
    Results real = {0};
    Results forecast = {0};
    for (int i = 0; i < STUDENTS; i++) {
        Hidden student = hidden_player(study->shipped, scripted, i);
        Hidden bot = fit(study, &student, STUDENT_GAMES);
        add_results(&real, study, &student, scripted ? 3 : 40);
        add_results(&forecast, study, &bot, 40);
    }
    return percent_off(&forecast, &real);
}

static void bench_case(const Case *of, bool scripted)
{
    Draft shipped;
    Draft changed;
    Edits change = {0};
    Problems problems = {0};
    bench_open_design(&shipped, of->name);
    edits_add_argument(&change, "--set", of->change, &problems);
    if (!draft_open(&changed, of->name, NULL, &change, &problems))
        give_up("the changed design does not open");
    Study study = {.of = of, .shipped = shipped.now.design, .changed = changed.now.design};
    printf("| %s, `%s` | %s ", of->name, of->change, of->by_score ? "score" : "seconds");
    Bound none = {NO_GOAL, 0};
    print_cell(error_for_players(&study, scripted), 1,
               scripted ? none : (Bound){AT_MOST, of->goal});
    print_cell(error_for_class(&study, scripted), 1, scripted ? none : (Bound){AT_MOST, 10});
    print_cell(study.slowest, 2, (Bound){AT_MOST, 1});
    if (!scripted)
        printf("| %d of %d ", study.intervals_right, study.intervals);
    printf("|\n");
    (void)fflush(stdout);
    edits_free(&change);
    draft_free(&shipped);
    draft_free(&changed);
}

void bench_hidden_players(bool scripted)
{
    print_heading((const char *[]){
        scripted ? "Scripts that read the screen" : "Members of the crowd", "Median of",
        scripted ? "10 players, % off" : "20 players, % off", "A class of 30, % off",
        "Slowest profile, CPU s", scripted ? NULL : "Intervals that held the truth", NULL});
    for (int i = 0; i < COUNT_OF(cases); i++)
        bench_case(&cases[i], scripted);
}
