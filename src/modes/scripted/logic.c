#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"
#include "modes/scripted/scripted.h"

/* A look at everything outside `s` takes as long as ten frames. */
enum { FRAMES_BETWEEN_CHECKS = 256, EARLY_CHECK = 16 };

static ScriptField *field_of(Game *game)
{
    return (ScriptField *)game->field;
}

static uint64_t setup_of(const Design *design)
{
    uint64_t hash = design->mode->script_hash;
    for (const Option *option = design->mode->options; option->name; option++) {
        uint64_t parts[] = {hash + option->type, text_hash(option->name), 0};
        if (option->type == OPTION_TEXT)
            parts[2] = text_hash(option_text(option, design->settings));
        else
            memcpy(&parts[2], &(double){option_number(option, design->settings)}, sizeof(double));
        hash = hash_of(parts, COUNT_OF(parts));
    }
    for (const Lever *lever = design->levers; lever->option.name; lever++)
        hash = hash_of((uint64_t[]){hash, text_hash(lever->option.name)}, 2);
    return hash;
}

/* A prediction may have gone where the game never will, so it only stops. */
static void fail(Game *game)
{
    if (game_can_miss(game)) {
        game->ending = ENDING_ERROR;
    } else {
        field_of(game)->stands_still = true;
        game_forget_error(game);
    }
}

void scripted_start(Game *game, const Design *design)
{
    machines_attach(game);
    game_forget_error(game);
    game->attachment->printout.count = 0;
    ScriptField *field = field_of(game);
    field->setup = setup_of(design);
    field->script_hash = design->mode->script_hash;
    field->stepping = random_stream(random_game_seed(game->seed, -1), STREAM_SPAWNS);

    /* Whatever an earlier game has left outside `s` must not reach this one. */
    ScriptCall call = call_for(game, &game->spawns);
    for (MachineUse use = 0; use < MACHINE_USES; use++) {
        Machine *machine = machines_of(game)->machines[use];
        ScriptCall quiet = {.error = &(GameError){.line = 0}};
        machines_note(game, use, &quiet, machine && machine_check_constants(machine, &quiet));
    }
    game->attachment->effort = 0;
    if (!machines_get(game, design, FOR_PLAY) ||
        !machines_call(game, FOR_PLAY, SCRIPT_START, &call))
        fail(game);
}

/* An edited script's `start` may set fields that the game so far lacks, and those are added. */
void scripted_adapt(Game *game, const Design *design)
{
    ScriptField *field = field_of(game);
    field->surprises++;
    game_forget_error(game);
    if (game_error(game) || field->setup == setup_of(design))
        return;
    bool is_edited = field->script_hash != design->mode->script_hash;
    field->setup = setup_of(design);
    field->script_hash = design->mode->script_hash;
    Machine *old = machines_of(game)->machines[FOR_PLAY];
    machines_of(game)->machines[FOR_PLAY] = NULL;
    Machine *new = machines_get(game, design, FOR_PLAY);
    Random unused = field->stepping;
    ScriptCall call = call_for(game, &unused);
    if (!new || (is_edited && !machines_call(game, FOR_PLAY, SCRIPT_START, &call)) ||
        !machine_copy_state(new, old, is_edited, &call))
        fail(game);
    machine_free(old);
}

void scripted_act(Game *game, const Design *design, Action action)
{
    keys_follow(&field_of(game)->keys, design, action);
    field_of(game)->surprises++;
}

bool report_ends_game(Report report, const Game *game, const Design *design)
{
    if (report.kind != REPORT_MISS)
        return report.kind != REPORT_HIT;
    return design->game.lives > 0 && game_lives(game) <= design->game.miss_costs &&
           game_warm_up_left(game, design) == 0;
}

typedef struct {
    ScriptCall call;
    Game *game;
    const Design *design;
} Step;

static void take_report(ScriptCall *call, Report report)
{
    Game *game = ((Step *)call)->game;
    const Design *design = ((Step *)call)->design;
    ScriptField *field = field_of(game);
    if (report.kind == REPORT_HIT) {
        game_hit(game, design, report.points);
    } else if (!game_can_miss(game)) {
        field->stands_still |= report_ends_game(report, game, design);
    } else if (report.kind == REPORT_FINISH) {
        game_declare(game, ENDING_FINISH);
    } else if (!game->declared && (design->game.lives == 0 || game_lives(game) > 0)) {
        game_miss(game, design, 0);
        if (report.kind == REPORT_LOSS)
            game_declare(game, ENDING_LIVES);
        field->last_miss = game->frame;
        Buffer cause = {0};
        buffer_add_printable(&cause, *report.cause ? report.cause : "miss");
        TEXT_SET(field->cause, "%s", cause.bytes);
        buffer_free(&cause);
    }
}

static bool keeps_its_constants(const Game *game, ScriptCall *call)
{
    int frame = game_player(game)->frames;
    bool is_due = frame == 1 || frame == EARLY_CHECK || frame % FRAMES_BETWEEN_CHECKS == 0;
    return !is_due ||
           machines_note(game, FOR_PLAY, call,
                         machine_check_constants(machines_of(game)->machines[FOR_PLAY], call));
}

void scripted_step(Game *game, const Design *design)
{
    ScriptField *field = field_of(game);
    if (field->stands_still)
        return;
    Step step = {call_for(game, &game->spawns), game, design};
    step.call.report = take_report;
    bool spawns = game->spawn_due && script_of(design)->has[SCRIPT_SPAWN];
    if (spawns && !machines_call(game, FOR_PLAY, SCRIPT_SPAWN, &step.call)) {
        fail(game);
        return;
    }
    Random before = field->stepping;
    field->pressed = field->keys.pressed;
    step.call.keys = field->actions = keys_take(&field->keys, script_of(design));
    step.call.random = &field->stepping;
    if (!machines_call(game, FOR_PLAY, SCRIPT_STEP, &step.call) ||
        !keeps_its_constants(game, &step.call))
        fail(game);
    field->spawns += spawns;
    field->surprises += spawns || field->stepping.state != before.state;
}

void scripted_copy(Game *to, const Game *from, const Design *design)
{
    machines_attach(to);
    *to->attachment = *from->attachment;
    Machine *original = machines_of(from)->machines[FOR_PLAY];
    Machine *copy = original ? machines_get(to, design, FOR_PLAY) : NULL;
    ScriptCall call = call_for(to, NULL);
    if (!copy || !machine_copy_state(copy, original, false, &call))
        field_of(to)->stands_still = true;
}
