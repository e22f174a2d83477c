/*
 * Makes a person of `wants`. The bot plays a copy of the game a little ahead, as a person foresees
 * it, and each press in the copy becomes one in the game, scattered by its timing. The copy has no
 * spawns and no luck, so whatever the bot could not foresee takes a reaction to get into it.
 */
#include "base/text.h"
#include "modes/scripted/scripted.h"

/* Waits that differ by less than this share feel like a steady beat. */
static const double steady_share = 0.05;

typedef struct Memory Memory;

/* What it needs to play its copy of the game. */
typedef struct {
    ScriptCall call;
    Bot *bot;
    Memory *memory;
    const Game *game;
    const Design *design;
} Thought;

struct Memory {
    Thought thought;
    uint64_t judge;
    unsigned surprises; /* these two: as it last saw them */
    int level;
    double next_copy; /* a frame, like all the times here */
    double event;     /* the last thing that it has drawn a time to notice for */
    double noticed;
    double last_press; /* that it has made; each is a chance for the next to be overlooked */
    bool will_lapse;
    double distracted_until;
    double beat; /* the longest that the script has given */

    /* The copy. */
    int copied_at;
    int frame;
    bool is_stuck;    /* it cannot be played any further */
    bool could_press; /* in the frame before */
    Keys keys;
    Press coming[BOT_MOST_PRESSES]; /* those that were under way when it was made */
    int coming_count;
    int coming_made;
};

/* One event takes one time to notice, whether it first shows as a spawn or through `wants`. */
static double when_noticed(Bot *bot, Memory *memory, double event)
{
    if (fabs(event - memory->event) > 1.5 || memory->noticed == 0) {
        memory->event = event;
        memory->noticed = event + bot_noticing(bot);
    }
    return fmax(event, memory->noticed);
}

static void take_report(ScriptCall *call, Report report)
{
    Thought *thought = (Thought *)call;
    thought->memory->is_stuck |= report_ends_game(report, thought->game, thought->design);
}

static void copy_game(Thought *thought)
{
    Memory *memory = thought->memory;
    const Game *game = thought->game;
    Bot *bot = thought->bot;
    thought->call.is_imagined = true;
    thought->call.misjudgement = bot->misjudgement;
    thought->call.judge = memory->judge;
    thought->call.report = take_report;
    bot_withdraw(bot, game);
    memory->is_stuck = !machines_copy_play(game, thought->design, FOR_BOT);
    memory->copied_at = memory->frame = game->frame;
    memory->next_copy = game->frame + thought->design->game.fps; /* levers may have drifted */
    memory->could_press = false;
    memory->keys = script_field(game)->keys;
    memcpy(memory->coming, bot->presses, (size_t)bot->press_count * sizeof(Press));
    memory->coming_count = bot->press_count;
    memory->coming_made = 0;
}

static void imagine_press(Thought *thought, ActionKind kind, Stroke stroke)
{
    keys_follow(&thought->memory->keys, thought->design, (Action){kind, .stroke = stroke});
}

/* Whether the cue for what `wants` has just said would have had time to work. */
static bool has_reacted(Thought *thought)
{
    Memory *memory = thought->memory;
    Bot *bot = thought->bot;
    const ScriptCall *call = &thought->call;
    memory->beat = fmax(memory->beat, fmin(call->beat, 3 * bot->fps));
    if (call->beat > 0 || call->seen > bot->fps + 4 * bot->reaction)
        return true;
    double appeared = memory->frame - call->seen;
    double noticed = when_noticed(bot, memory, appeared);
    if (noticed < memory->copied_at + 1)
        return true;
    memory->next_copy = fmin(memory->next_copy, noticed);
    memory->is_stuck = true;
    return false;
}

static Cue cue_of(const Thought *thought)
{
    const ScriptCall *call = &thought->call;
    const Press *last = &thought->bot->last;
    double wait = thought->memory->frame + 0.5 - last->meant;
    bool is_steady = fabs(wait - last->wait) < steady_share * wait && isfinite(wait);
    return (Cue){clamp(call->seen, 1e-3, thought->bot->fps), call->beat > 0 ? call->beat
                                                             : is_steady    ? wait
                                                                            : 0};
}

static void let_go_of_others(Thought *thought, unsigned wanted_keys)
{
    Memory *memory = thought->memory;
    for (ActionKind kind = ACT_LEFT; kind <= ACT_FIRE; kind++) {
        if ((memory->keys.held & ~wanted_keys) >> kind & 1) {
            bot_release(thought->bot, thought->game, kind, memory->frame + 0.5,
                        (Cue){.seen = cue_of(thought).seen});
            imagine_press(thought, kind, STROKE_RELEASE);
        }
    }
}

/* A press that it could not have made sooner is a reaction, and has that scatter instead. */
static void press(Thought *thought, const ScriptAction *action, bool is_timed)
{
    Memory *memory = thought->memory;
    Bot *bot = thought->bot;
    if (memory->will_lapse) {
        memory->will_lapse = false;
        memory->distracted_until = memory->frame + 1 + bot->reaction;
        return;
    }
    /* In a game with holds, a tap is a key that goes down, so that it ends none of them. */
    (thought->design->mode->steers ? bot_hold : bot_press)(bot, thought->game, action->first_key,
                                                           memory->frame + 0.5,
                                                           is_timed ? cue_of(thought) : UNTIMED);
    imagine_press(thought, action->first_key, STROKE_HOLD);
}

static void decide(Thought *thought)
{
    Memory *memory = thought->memory;
    int next = memory->frame + 1;
    bool is_alert = next > memory->distracted_until;
    bool can_press = is_alert && next > bot_earliest(thought->bot, thought->game);
    bool can_release =
        is_alert && memory->keys.held && next > bot_earliest_release(thought->bot, thought->game);
    bool is_timed = memory->could_press;
    memory->could_press = can_press;
    if (!can_press && !can_release)
        return;
    if (!machines_call(thought->game, FOR_BOT, SCRIPT_WANTS, &thought->call)) {
        memory->is_stuck = true;
        return;
    }
    int index = thought->call.action;
    const ScriptAction *action =
        index == NO_ACTION ? NULL : &script_of(thought->design)->actions[index];
    unsigned keys = action ? action->keys : 0;
    bool presses = can_press && action && !(memory->keys.held & keys);
    bool releases = (!action || action->is_hold) && (memory->keys.held & ~keys);
    if ((!presses && !releases) || !has_reacted(thought))
        return;
    if (releases)
        let_go_of_others(thought, keys);
    if (presses)
        press(thought, action, is_timed || thought->call.beat > 0);
}

static void imagine_frame(Thought *thought)
{
    Memory *memory = thought->memory;
    ScriptCall *call = &thought->call;
    for (; memory->coming_made < memory->coming_count &&
           memory->coming[memory->coming_made].meant < memory->frame + 1;
         memory->coming_made++)
        imagine_press(thought, memory->coming[memory->coming_made].kind,
                      memory->coming[memory->coming_made].stroke);
    call->frame = memory->frame;
    call->printout = &thought->game->attachment->printout;
    if (memory->coming_made == memory->coming_count)
        decide(thought);
    if (memory->is_stuck)
        return;
    call->frame = ++memory->frame;
    call->printout = NULL;
    call->keys = keys_take(&memory->keys, script_of(thought->design));
    if (machines_call(thought->game, FOR_BOT, SCRIPT_STEP, call))
        return;
    /* If the game itself comes to this error, it will say so then. A limit is too dear to wait. */
    memory->is_stuck = true;
    if (!call->ran_away)
        game_forget_error(thought->game);
}

static void notice(Bot *bot, Memory *memory, const Game *game)
{
    if (memory->noticed < game->frame)
        when_noticed(bot, memory, game->frame);
    memory->next_copy = fmin(memory->next_copy, memory->noticed);
    memory->surprises = script_field(game)->surprises;
    memory->level = game->levers.level;
    if (memory->last_press != bot->last_made.meant)
        memory->will_lapse |= bot_lapses(bot);
    memory->last_press = bot->last_made.meant;
}

/* The copy need only be so far ahead that the next press can be as early as it is going to be. */
static double lead_of(Bot *bot, const Memory *memory)
{
    double by_beat = bot->timing_model.c * memory->beat;
    double early = bot->limits.early_ms * 0.001 * bot->fps -
                   bot_next_error(bot) * (by_beat > bot->timing ? by_beat : bot->timing);
    return reaction_quickest(bot->reactions) + clamp(early, 0, INFINITY) + 1;
}

static void think(Bot *bot, const Game *game, const Design *design)
{
    Memory *memory = (Memory *)bot->memory;
    bot->next_look = game->frame + 1;
    if (game_error(game))
        return;
    if (!memory->judge)
        memory->judge = random_next(&bot->random);
    if (memory->surprises != script_field(game)->surprises || memory->level != game->levers.level)
        notice(bot, memory, game);

    Thought *thought = &memory->thought;
    if (memory->next_copy < game->frame + 1 || thought->game != game || thought->design != design) {
        *thought = (Thought){call_for(game, &bot->random), bot, memory, game, design};
        copy_game(thought);
    }
    while (!memory->is_stuck && machines_of(game)->machines[FOR_BOT] &&
           memory->frame < game->frame + lead_of(bot, memory))
        imagine_frame(thought);
}

const ModeBot scripted_bot = {sizeof(Memory), think, &scripted_measures, .cost = 60};

static void refuse(Bot *bot, const Game *game, const Design *design)
{
    (void)bot;
    GameError *error = &game->attachment->error;
    *error = (GameError){.line = 1, .frame = ANY_FRAME};
    TEXT_SET(error->file, "%s", script_of(design)->file);
    TEXT_SET(error->cause, "bots cannot play this game, since it has no wants; add that function, "
                           "to say what a perfect player would press");
}

const ModeBot no_bot = {.think = refuse};
