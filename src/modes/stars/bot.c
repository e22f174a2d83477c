/* Takes the stars in the order that they land, and plans one roll of the basket for each. */
#include "base/maths.h"
#include "modes/stars/stars.h"

typedef struct {
    int planned_until; /* the landing of the last star that it has made up its mind about */
} Memory;

/* It trusts this share of the basket to catch a star, and rolls for any star farther out. */
static const double trusted_share = 0.6;

static double heading_of(ActionKind kind)
{
    return kind == ACT_LEFT ? -1 : kind == ACT_RIGHT ? 1 : 0;
}

/* Where the basket will come to rest if the presses in hand go as they were meant to. */
static double resting_place(const Bot *bot, const Game *game, const Design *design)
{
    const StarsSettings *settings = design->settings;
    const Sky *sky = sky_of(game);
    double half = stars_half_basket(design, &game->levers);
    double place = sky->basket;
    double heading = (sky->goal > sky->basket) - (sky->goal < sky->basket);
    double time = game->frame;
    for (int i = 0; i < bot->press_count; i++) {
        const Press *press = &bot->presses[i];
        if (press->meant > time) {
            place += heading * settings->basket_speed * (press->meant - time);
            place = clamp(place, half, settings->width - half);
            time = press->meant;
        }
        heading = heading_of(press->kind);
    }
    return place;
}

/* Returns whether the star is worth waiting for. */
static bool go_for(Bot *bot, const Game *game, const Design *design, const Star *star,
                   int free_from)
{
    const StarsSettings *settings = design->settings;
    double half = stars_half_basket(design, &game->levers);
    double offset = star->x - resting_place(bot, game, design);
    double distance = fabs(offset) * (1 + bot_error(bot) / 2);
    if (distance <= half * trusted_share)
        return true;

    /* The last star stays inside a moving basket for a while, so a hurried bot leaves early. */
    double frames = distance / settings->basket_speed;
    double spare = half * (1 - trusted_share) / settings->basket_speed;
    double leaves = clamp(star->lands - frames, free_from - spare, free_from + bot->timing);
    if (leaves < bot_earliest(bot, game))
        leaves = bot_earliest(bot, game);
    if (leaves + frames - half / settings->basket_speed > star->lands + bot->timing)
        return false;

    bot_press(bot, game, offset < 0 ? ACT_LEFT : ACT_RIGHT, leaves);
    bot_press(bot, game, ACT_DOWN, clamp(leaves + frames, leaves, star->lands));
    return true;
}

static void think(Bot *bot, const Game *game, const Design *design)
{
    Memory *memory = (Memory *)bot->memory;
    const Sky *sky = sky_of(game);
    int next = 0;
    while (next < sky->count && sky->stars[next].lands <= memory->planned_until)
        next++;
    while (next < sky->count &&
           !go_for(bot, game, design, &sky->stars[next], memory->planned_until))
        next++;
    if (next == sky->count) {
        bot->next_look = game->frame + max_int(1, design->game.fps / 15);
        return;
    }
    /* The later it looks, the more it has seen of how this roll went. */
    memory->planned_until = sky->stars[next].lands;
    bot->next_look = memory->planned_until - (int)(bot->reaction + 2 * bot->timing) - 2;
}

const ModeBot stars_bot = {sizeof(Memory), think};
