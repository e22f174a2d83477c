#include <string.h>

#include "base/maths.h"
#include "modes/stars/stars.h"

/* The share of the field, at each side, where no star falls. */
static const double margin = 0.04;

double stars_gravity(const Design *design, const Levers *levers)
{
    const StarsSettings *settings = design->settings;
    return settings->gravity * levers->speed;
}

int stars_fall_frames(const Design *design, double gravity)
{
    const StarsSettings *settings = design->settings;
    return (int)(sqrt(2 * settings->height / gravity) - 1e-9) + 1;
}

double stars_half_basket(const Design *design, const Levers *levers)
{
    const StarsSettings *settings = design->settings;
    double width = settings->basket_width * levers->window;
    return (width < settings->width ? width : settings->width) / 2;
}

void stars_start(Game *game, const Design *design)
{
    const StarsSettings *settings = design->settings;
    StarsState *state = (StarsState *)game->field;
    state->basket = state->basket_before = state->goal = state->newest.x = settings->width / 2;
    state->newest.lands = game->frame;
}

void stars_act(Game *game, const Design *design, Action action)
{
    const StarsSettings *settings = design->settings;
    StarsState *state = (StarsState *)game->field;
    int heading = action.stroke == STROKE_TAP ? heading_of(action.kind) : game->steering.x;
    if (action.kind == ACT_POINT)
        state->goal = action.x;
    else
        state->goal = heading < 0 ? 0 : heading > 0 ? settings->width : state->basket;
}

static void spawn(Game *game, const Design *design, StarsState *state)
{
    const StarsSettings *settings = design->settings;
    Star star = {.gravity = stars_gravity(design, &game->levers), .born = game->frame};
    star.lands = game->frame + stars_fall_frames(design, star.gravity);

    /* At a change of level two stars can land almost together, so they fall closer together. */
    double time_share = fabs((double)star.lands - state->newest.lands) / game->levers.gap;
    double spread = settings->spread * clamp(time_share, 0, 1);
    double left = settings->width * margin;
    double right = settings->width - left;
    star.x = random_between(&game->spawns, clamp(state->newest.x - spread, left, right),
                            clamp(state->newest.x + spread, left, right));
    if (state->count == MOST_THINGS)
        return;

    int slot = state->count++;
    for (; slot > 0 && state->stars[slot - 1].lands > star.lands; slot--)
        state->stars[slot] = state->stars[slot - 1];
    state->stars[slot] = state->newest = star;
}

static StarOutcome outcome_of(const StarsState *state, double x, double half_basket)
{
    double off = x - state->basket;
    double off_before = x - state->basket_before;
    if (fabs(off) <= half_basket)
        return STAR_CAUGHT;
    if (off == off_before)
        return STAR_STILL;
    if (off * off_before < 0 || fabs(off_before) <= half_basket)
        return STAR_OVERSHOT;
    return fabs(off) < fabs(off_before) ? STAR_LATE : STAR_WRONG_WAY;
}

static void land(Game *game, const Design *design, StarsState *state)
{
    Landing landing = {.x = state->stars[0].x, .frame = game->frame};
    landing.outcome = outcome_of(state, landing.x, stars_half_basket(design, &game->levers));
    if (landing.outcome == STAR_CAUGHT) {
        landing.points = game_hit(game, design, 1);
        state->landings[state->landed++ % LANDINGS_SHOWN] = landing;
    } else if (game_can_miss(game)) {
        game_miss(game, design, 0);
        state->landings[state->landed++ % LANDINGS_SHOWN] = state->last_miss = landing;
    }
    state->basket_before = state->basket;
    memmove(state->stars, state->stars + 1, (size_t)--state->count * sizeof(Star));
}

static void roll_basket(const Game *game, const Design *design, StarsState *state)
{
    const StarsSettings *settings = design->settings;
    double half = stars_half_basket(design, &game->levers);
    state->goal = clamp(state->goal, half, settings->width - half);
    state->basket = clamp(state->goal, state->basket - settings->basket_speed,
                          state->basket + settings->basket_speed);
}

static bool landing_due(const Game *game, const StarsState *state)
{
    return state->count > 0 && state->stars[0].lands <= game->frame;
}

/* Kept out of line, so that the many frames that only roll the basket pay nothing for it. */
__attribute__((noinline)) static void spawn_and_land(Game *game, const Design *design,
                                                     StarsState *state)
{
    if (game->spawn_due)
        spawn(game, design, state);
    while (landing_due(game, state))
        land(game, design, state);
}

void stars_step(Game *game, const Design *design)
{
    StarsState *state = (StarsState *)game->field;
    roll_basket(game, design, state);
    if (game->spawn_due || landing_due(game, state))
        spawn_and_land(game, design, state);
}
