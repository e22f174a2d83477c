/* What a scripted game shows of its player: how their presses stand to what `wants` says. */
#include "modes/scripted/scripted.h"

enum { MEASURE_DELAY = MEASURE_OWN, MEASURE_UNASKED, MEASURE_REACTION };

/* A press this long after it was wanted is still taken for an answer. */
static const double answer_seconds = 0.5;

typedef struct {
    int wanted; /* after the last step: an action, plus 1 */
    struct {
        int since; /* the frame at which it came to be wanted, plus 1; 0 once that is answered */
        double seen;
    } asked[MOST_ACTIONS];
    unsigned actions;
} Notes;

static void note_press(Notes *notes, int action, int frame, int fps, Measures *measures)
{
    double delay = (double)(frame - notes->asked[action].since) / fps;
    bool answers = notes->asked[action].since > 0 && delay < answer_seconds;
    measure_add(measures, MEASURE_UNASKED, answers ? 0.05 : 1);
    measure_add(measures, MEASURE_ERROR, (answers ? delay : 0.05) + 0.01);
    if (answers && notes->asked[action].seen < answer_seconds * fps / 2)
        measure_add(measures, MEASURE_REACTION, delay + notes->asked[action].seen / fps + 0.01);
    else if (answers)
        measure_add(measures, MEASURE_DELAY, delay + 0.01);
    notes->asked[action].since = 0;
}

/* The game is the watcher's own, so `wants` can be asked of it with no copy. */
static void watch(void *memory, const Game *game, const Design *design, Measures *measures)
{
    Notes *notes = memory;
    const Script *script = script_of(design);
    const ScriptField *field = script_field(game);
    for (int i = 0; i < script->action_count; i++) {
        bool was_held = script->actions[i].is_hold && notes->actions >> i & 1;
        if (field->pressed & script->actions[i].keys && !was_held)
            note_press(notes, i, game->frame, design->game.fps, measures);
    }
    notes->actions = field->actions;

    Random random = game_decoration(game, 0);
    ScriptCall call = call_for(game, &random);
    if (game_over(game) || game_error(game) ||
        !machine_call(machines_of(game)->machines[FOR_PLAY], SCRIPT_WANTS, &call))
        return;
    if (call.action != NO_ACTION && call.action + 1 != notes->wanted) {
        notes->asked[call.action].since = game->frame + 1;
        notes->asked[call.action].seen = call.beat > 0 ? INFINITY : call.seen;
    }
    notes->wanted = call.action + 1;
}

const ModeMeasures scripted_measures = {
    .traits = {TRAIT_REACTION, TRAIT_TIMING, TRAIT_MISJUDGEMENT, TRAIT_PRESSES, TRAIT_EARLY,
               TRAIT_LAPSES},
    .trait_count = 6,
    .style = {[MEASURE_ERROR] = 0.2,
              [MEASURE_DELAY] = 0.2,
              [MEASURE_UNASKED] = 0.3,
              [MEASURE_REACTION] = 0.05},
    .sample_frames = 15000,
    .notes_size = sizeof(Notes),
    .watch = watch,
};
