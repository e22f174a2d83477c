#include "lab/script_check.h"

#include <stdlib.h>

#include "design/draft.h"
#include "engine/mode.h"
#include "lab/simulator.h"

enum {
    PERFECT_GAMES = 8,
    PERFECT_SECONDS = 120,
    INSPECTED_SECONDS = 30,
    FRAMES_BETWEEN_INSPECTIONS = 7, /* it shares no factor with the usual gaps */
};

/* The work is reckoned, and not timed, so that every machine gives the same answer. */
static const double most_microseconds = 1e5;

static Buffer command_for(const Design *design, BotKind bot, uint32_t seed)
{
    Buffer command = {0};
    design_add_command(design, &command);
    buffer_printf(&command, " --seed %u --bot ", (unsigned)seed);
    buffer_add_shell_word(&command, design_bot_name(design, bot));
    return command;
}

void report_failed_game(const Trial *trial, Problems *problems)
{
    const FailedGame *failed = trial->failed;
    const GameError *error = &failed->error;
    Place place = {error->file, error->line};
    if (error->frame == ANY_FRAME) {
        problems_error(problems, place, "%s", error->cause);
        return;
    }
    Design played =
        failed->held_at ? design_held_at(trial->design, failed->held_at) : *trial->design;
    played.game.players = 1;
    Buffer command = command_for(&played, trial->bot, failed->seed);
    problems_error(
        problems, place, "%s (at frame %d of the %s bot's game with seed %u); to see it, run: %s",
        error->cause, error->frame, trial_bot_name(trial), (unsigned)failed->seed, command.bytes);
    buffer_free(&command);
}

static void note_printout(const Game *game, Problems *problems)
{
    const Printout *printout = &game->attachment->printout;
    unsigned first = printout->count > PRINTOUT_LINES ? printout->count - PRINTOUT_LINES : 0;
    for (unsigned i = first; i < printout->count; i++)
        problems_note(problems, (Place){"print", 0}, "at frame %d: %s",
                      printout->lines[i % PRINTOUT_LINES].frame,
                      printout->lines[i % PRINTOUT_LINES].text);
}

static bool inspect_game(const Design *design, BotKind kind, bool prints, Problems *problems)
{
    Game *game = game_new(design, random_game_seed(1, 1));
    Bot *bot = bot_new(kind, game, design);
    while (!game_error(game)) {
        bool ends = game_over(game) || game->frame >= INSPECTED_SECONDS * design->game.fps ||
                    game->attachment->effort > most_microseconds;
        if (ends || game->frame % FRAMES_BETWEEN_INSPECTIONS == 0)
            design->mode->inspect(game, design);
        if (ends || game_error(game))
            break;
        bot_play(bot, game, design);
        game_step(game, design);
    }
    if (prints)
        note_printout(game, problems);
    bool sound = !game_error(game);
    if (!sound) {
        FailedGame failed = {*game_error(game), .seed = game->seed};
        report_failed_game(&(Trial){design, kind, .failed = &failed}, problems);
    }
    free(bot);
    game_free(game);
    return sound;
}

static void warn_of_misses(const Trial *trial, Problems *problems)
{
    const Outcome *first = NULL;
    int lost = 0;
    int missed = 0;
    for (const Outcome *game = trial->outcomes; game < trial->outcomes + trial->count; game++) {
        lost += outcome_is_lost(game);
        missed += game->misses > 0;
        if (game->misses > 0 && (!first || (outcome_is_lost(game) && !outcome_is_lost(first)) ||
                                 (outcome_is_lost(game) && game->frames < first->frames)))
            first = game;
    }
    if (!first)
        return;
    const Design *design = trial->design;
    Sentence soonest =
        sentence(", the soonest after %.1f s at %s (%s)", outcome_seconds(trial, first),
                 level_title(&design->levels[first->level]).text, first->cause);
    Buffer command = command_for(design, trial->bot, first->seed);
    problems_warn(problems, (Place){design->game.script, 0},
                  "wants %s even with no limits: the perfect bot %s %d of %d games%s. So forecasts "
                  "count the script's mistakes as the players'; mend wants, or make the game "
                  "possible there. To see it, run: %s",
                  lost ? "loses" : "misses", lost ? "lost" : "missed in", lost ? lost : missed,
                  trial->count, lost ? soonest.text : "", command.bytes);
    buffer_free(&command);
}

static bool try_wants(const Design *design, Problems *problems)
{
    Trial trial = {design, .bot = BOT_PERFECT};
    for (double effort = 0;
         effort < 3 * most_microseconds && trial.count < PERFECT_GAMES && !trial.failed;) {
        trial_play(&trial, trial.count + 1, PERFECT_SECONDS, NULL);
        effort += trial.failed ? 0 : trial.outcomes[trial.count - 1].effort;
    }
    bool sound = !trial.failed;
    if (sound)
        warn_of_misses(&trial, problems);
    else
        report_failed_game(&trial, problems);
    trial_free(&trial);
    return sound;
}

/* A rule may never take a bot to some level, so each is also held for a game, while time lasts. */
static bool try_levels(const Design *design, BotKind bot, Problems *problems)
{
    bool sound = true;
    double effort = 0;
    for (int level = design->level_count; sound && level > 0 && effort < most_microseconds;
         level--) {
        Design held = design_held_at(design, level);
        Trial trial = {&held, .bot = bot};
        trial_play(&trial, 1, INSPECTED_SECONDS, NULL);
        sound = !trial.failed;
        if (sound)
            effort += (double)trial.outcomes->frames + trial.outcomes->effort;
        else
            report_failed_game(&trial, problems);
        trial_free(&trial);
    }
    return sound;
}

bool check_script(const Design *design, Problems *problems)
{
    for (int i = 0; i < design->declared_count && !design->mode->inspect; i++)
        problems_note(problems, (Place){design->argument ? design->argument : "design", 0},
                      "%s does not read %s, so that lever reaches the panels and exports, and no "
                      "bot's figures",
                      design->mode->name, design->declared[i].name);
    if (!design->mode->inspect)
        return true;
    bool has_bots = design->mode->bot->measures;
    if (!has_bots)
        problems_note(problems, (Place){design->game.script, 0},
                      "the script has no wants, so people can play it and bots cannot");
    BotKind player = has_bots ? BOT_AVERAGE : BOT_MASHER;
    return inspect_game(design, player, true, problems) &&
           inspect_game(design, has_bots ? BOT_MASHER : BOT_IDLE, false, problems) &&
           try_levels(design, player, problems) && (!has_bots || try_wants(design, problems));
}
