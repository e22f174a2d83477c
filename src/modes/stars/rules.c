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
    Sky *sky = (Sky *)game->field;
    memset(sky, 0, offsetof(Sky, stars));
    sky->basket = sky->goal = sky->newest.x = settings->width / 2;
    sky->newest.lands = game->frame;
}

void stars_act(Game *game, const Design *design, Action action)
{
    const StarsSettings *settings = design->settings;
    Sky *sky = (Sky *)game->field;
    if (action.kind == ACT_LEFT)
        sky->goal = 0;
    else if (action.kind == ACT_RIGHT)
        sky->goal = settings->width;
    else
        sky->goal = action.kind == ACT_POINT ? action.x : sky->basket;
}

static void spawn(Game *game, const Design *design, Sky *sky)
{
    const StarsSettings *settings = design->settings;
    Star star = {.gravity = stars_gravity(design, &game->levers), .born = game->frame};
    star.lands = game->frame + stars_fall_frames(design, star.gravity);

    /* At a change of level two stars can land almost together, so they fall closer together. */
    double time_share = fabs((double)star.lands - sky->newest.lands) / game->levers.gap;
    double spread = settings->spread * clamp(time_share, 0, 1);
    double left = settings->width * margin;
    double right = settings->width - left;
    star.x = random_between(&game->spawns, clamp(sky->newest.x - spread, left, right),
                            clamp(sky->newest.x + spread, left, right));
    if (sky->count == MOST_THINGS)
        return;

    int slot = sky->count++;
    for (; slot > 0 && sky->stars[slot - 1].lands > star.lands; slot--)
        sky->stars[slot] = sky->stars[slot - 1];
    sky->stars[slot] = sky->newest = star;
}

static void land(Game *game, const Design *design, Sky *sky)
{
    Landing landing = {.x = sky->stars[0].x, .frame = game->frame};
    landing.caught = fabs(landing.x - sky->basket) <= stars_half_basket(design, &game->levers);
    landing.points = landing.caught ? game_hit(game, design, 1) : game_miss(game, design, 0);
    if (landing.caught || game_can_miss(game))
        sky->landings[sky->landed++ % LANDINGS_SHOWN] = landing;
    memmove(sky->stars, sky->stars + 1, (size_t)--sky->count * sizeof(Star));
}

static void roll_basket(const Game *game, const Design *design, Sky *sky)
{
    const StarsSettings *settings = design->settings;
    double half = stars_half_basket(design, &game->levers);
    sky->goal = clamp(sky->goal, half, settings->width - half);
    sky->basket = clamp(sky->goal, sky->basket - settings->basket_speed,
                        sky->basket + settings->basket_speed);
}

void stars_step(Game *game, const Design *design)
{
    Sky *sky = (Sky *)game->field;
    roll_basket(game, design, sky);
    if (game->spawn_due)
        spawn(game, design, sky);
    while (sky->count > 0 && sky->stars[0].lands <= game->frame)
        land(game, design, sky);
}
