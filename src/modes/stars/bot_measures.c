/* What a game of stars shows of its player. */
#include "modes/stars/stars.h"

enum { MEASURE_REACTION = MEASURE_OWN, MEASURE_STOP, MEASURE_DEPARTURE };

/* Setting off this near to a landing is taken to be timed by it. */
static const double departure_seconds = 0.25;

typedef struct {
    double basket;
    int heading;
    bool moved; /* since the last landing */
    int landed;
    int last_landing;
    int set_off;  /* the last frame at which the basket did, until that is measured; or 0 */
    Star awaited; /* a lone star out of reach, until the basket starts for it; `born` 0 if none */
} Notes;

static void note_landing(Notes *notes, const Game *game, const Design *design, Measures *measures)
{
    const StarsState *state = stars_state(game);
    const Landing *landing = &state->landings[notes->landed++ % LANDINGS_SHOWN];
    double off = fabs(landing->x - state->basket);
    double share = fmin(off / stars_half_basket(design, &game->levers), 1.5);
    measure_add(measures, MEASURE_ERROR, share * share + 0.01);
    if (notes->moved && notes->heading == 0)
        measure_add(measures, MEASURE_STOP, fmin(share, 1) + 0.01);
    notes->moved = false;
    notes->last_landing = game->frame;
    notes->awaited.born = 0;
}

static void note_departure(Notes *notes, const Design *design, Measures *measures)
{
    double seconds = fabs((double)notes->set_off - notes->last_landing) / design->game.fps;
    if (notes->set_off && notes->last_landing && seconds < departure_seconds) {
        measure_add(measures, MEASURE_DEPARTURE, seconds + 0.01);
        notes->set_off = 0;
    }
}

static void note_start(Notes *notes, const Game *game, const Design *design, Measures *measures)
{
    bool towards = (notes->awaited.x - notes->basket) * notes->heading > 0;
    if (notes->awaited.born && towards)
        measure_add(measures, MEASURE_REACTION, game_since(game, design, notes->awaited.born));
    notes->awaited.born = 0;
    notes->set_off = game->frame;
    notes->moved = true;
    note_departure(notes, design, measures);
}

static void watch(void *memory, const Game *game, const Design *design, Measures *measures)
{
    Notes *notes = memory;
    const StarsState *state = stars_state(game);
    int heading =
        game->frame > 1 ? (state->basket > notes->basket) - (state->basket < notes->basket) : 0;
    bool starts = heading != 0 && heading != notes->heading;
    notes->heading = heading;
    if (starts)
        note_start(notes, game, design, measures);
    notes->basket = state->basket;
    while (notes->landed < state->landed) {
        note_landing(notes, game, design, measures);
        note_departure(notes, design, measures);
    }
    /* Only a star that finds the player idle, and calls for a move, shows a reaction. */
    if (game->spawn_due && state->count == 1 && heading == 0 &&
        fabs(state->stars[0].x - state->basket) > 0.8 * stars_half_basket(design, &game->levers))
        notes->awaited = state->stars[0];
}

const ModeMeasures stars_measures = {
    .traits = {TRAIT_REACTION, TRAIT_TIMING, TRAIT_MISJUDGEMENT, TRAIT_PRESSES, TRAIT_LAPSES},
    .trait_count = 5,
    .style = {[MEASURE_ERROR] = 0.1,
              [MEASURE_REACTION] = 0.05,
              [MEASURE_STOP] = 0.1,
              [MEASURE_DEPARTURE] = 0.2},
    .sample_frames = 200000,
    .notes_size = sizeof(Notes),
    .watch = watch,
};
