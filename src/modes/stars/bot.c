/* Takes the stars in the order that they land, and plans one roll of the basket for each. */
#include "base/maths.h"
#include "modes/stars/stars.h"

typedef struct {
    int decided_until; /* the landing of the last star that it has made up its mind about */
    int busy_until;    /* the landing of the last one that it went for */
    int noticing;      /* the landing of the star that `noticed` is for */
    double noticed;    /* a frame */
} Memory;

/* It trusts this share of the basket to catch a star, and rolls for any star farther out. */
static const double trusted_share = 0.6;

/* Where the basket will come to rest if the presses in hand go as they were meant to. */
static double resting_place(const Bot *bot, const Game *game, const Design *design)
{
    const StarsSettings *settings = design->settings;
    const StarsState *state = stars_state(game);
    double half = stars_half_basket(design, &game->levers);
    double place = state->basket;
    double heading = (state->goal > state->basket) - (state->goal < state->basket);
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
    double column = settings->width / BOT_SCREEN_COLUMNS;
    double offset = bot_sees(star->x, column) - resting_place(bot, game, design);
    double distance = fabs(offset) * (1 + bot_error(bot) / 2);
    if (distance <= half * trusted_share)
        return true;

    /* The last star stays inside a moving basket for a while, so a hurried bot leaves early. */
    double frames = distance / settings->basket_speed;
    double spare = half * (1 - trusted_share) / settings->basket_speed;
    double leaves = clamp(star->lands - frames, free_from - spare, free_from + bot->timing);
    Cue last_landing = {.seen = star->lands - star->born};
    if (leaves < bot_earliest(bot, game)) {
        leaves = bot_earliest(bot, game);
        last_landing = UNTIMED;
    }
    if (leaves + frames - half / settings->basket_speed > star->lands + bot->timing)
        return false;

    bot_press(bot, game, offset < 0 ? ACT_LEFT : ACT_RIGHT, leaves, last_landing);
    bot_press(bot, game, ACT_DOWN, clamp(leaves + frames, leaves, star->lands),
              (Cue){.seen = frames > bot->spacing ? frames : bot->spacing});
    return true;
}

/* A star gets attention when it appears, or once enough of those below it have landed. */
static int attended_from(Bot *bot, const StarsState *state, int index)
{
    int ahead = index - bot_attention(bot);
    int freed = 0;
    if (ahead >= 0)
        freed = state->stars[ahead].lands;
    else if (-ahead <= min_int(state->landed, LANDINGS_SHOWN))
        freed = state->landings[(state->landed + ahead) % LANDINGS_SHOWN].frame;
    return max_int(state->stars[index].born, freed);
}

/* It looks in time to leave as this star lands, but would rather see first how its roll went. */
static int next_look_for(const Bot *bot, const Star *star)
{
    double in_good_time = star->lands - bot->reaction - 2 * bot->timing;
    double latest = star->lands - reaction_quickest(bot->reactions) - bot->timing;
    return (int)clamp(bot->last.meant + 2 * bot->timing, in_good_time, latest) - 1;
}

static void think(Bot *bot, const Game *game, const Design *design)
{
    Memory *memory = (Memory *)bot->memory;
    const StarsState *state = stars_state(game);
    for (int next = 0; next < state->count; next++) {
        const Star *star = &state->stars[next];
        if (star->lands <= memory->decided_until)
            continue;
        if (memory->noticing != star->lands) {
            memory->noticing = star->lands;
            memory->noticed = attended_from(bot, state, next) + bot_noticing(bot);
        }
        if (memory->noticed >= game->frame + 0.5) {
            bot->next_look = min_int(round_int(memory->noticed), star->lands);
            return;
        }
        memory->decided_until = star->lands;
        if (!bot_lapses(bot) && go_for(bot, game, design, star, memory->busy_until)) {
            memory->busy_until = star->lands;
            bot->next_look = next_look_for(bot, star);
            return;
        }
    }
    bot->next_look = game->frame + max_int(1, design->game.fps / 20);
}

const ModeBot stars_bot = {sizeof(Memory), think, .measures = &stars_measures};
