/*
 * Imagines the next moments under a handful of plans, each of two keys, and presses the first
 * key of the safest. Four plans lie side by side in arrays, so the compiler steps them at once.
 */
#include <string.h>

#include "canvas/draw.h"
#include "modes/dodger/dodger.h"

enum {
    FIRST_KEYS = 5,
    PLANS = 4, /* imagined together; also the second keys that can follow each first one */
    OPENINGS = (FIRST_KEYS + PLANS - 1) / PLANS,
    STEPS = 9,
    PADDED_STEPS = 12, /* a whole number of vectors */
    SECOND_KEY_STEP = 3,
    MOST_DOTS_WATCHED = 32, /* the most that `attention` allows */
};

/* Longer steps are cheaper, but at 0.2 s the expert starts to miss fast dots. */
static const double step_seconds = 0.4 / SECOND_KEY_STEP;
/*
 * It wants this many hit radii between the snake and a dot, and between the head and the cursor,
 * besides what they can close in one step.
 */
static const float dot_radii = 1.6F;
static const float cursor_radii = 2.2F;
static const float fading = 0.843F; /* a danger one step later matters this much */
static const float cost_of_press = 0.015F;

static const ActionKind first_keys[FIRST_KEYS] = {ACT_LEFT, ACT_RIGHT, ACT_UP, ACT_DOWN, ACT_FIRE};
static const ActionKind second_keys[FIRST_KEYS][PLANS] = {
    {ACT_LEFT, ACT_UP, ACT_DOWN, ACT_FIRE},  {ACT_RIGHT, ACT_UP, ACT_DOWN, ACT_FIRE},
    {ACT_UP, ACT_LEFT, ACT_RIGHT, ACT_FIRE}, {ACT_DOWN, ACT_LEFT, ACT_RIGHT, ACT_FIRE},
    {ACT_LEFT, ACT_RIGHT, ACT_UP, ACT_DOWN},
};

typedef struct {
    float x[PLANS];
    float y[PLANS];
} Spots;

typedef struct {
    Spots cursor;
    Spots head;
    Spots tail;
    Spots goal;
    float danger[PLANS];
    float weight; /* of the next step's dangers */
} Plans;

typedef struct {
    const DodgerSettings *settings;
    Snake snake;
    Stride stride;
    float dot_berth;
    float per_dot_berth_squared;
    float per_cursor_berth_squared;
    Spot near[STEPS][MOST_DOTS_WATCHED]; /* the threats that some plan could meet at each step */
    int near_count[STEPS];
} Foresight;

static inline Spot spot_at(const Spots *spots, int plan)
{
    return (Spot){spots->x[plan], spots->y[plan]};
}

static inline void put_spot(Spots *spots, int plan, Spot spot)
{
    spots->x[plan] = spot.x;
    spots->y[plan] = spot.y;
}

/* 1 for a direct hit, down to 0 at the edge of the berth. */
static inline float closeness(Spot a, Spot b, float per_berth_squared)
{
    float depth = 1 - spot_distance_squared(a, b) * per_berth_squared;
    depth = depth > 0 ? depth : 0;
    return depth * depth;
}

/* The key that would keep the cursor going as it is. */
static ActionKind key_towards(Spot cursor, Spot goal)
{
    float across = goal.x - cursor.x;
    float down = goal.y - cursor.y;
    if (fabsf(across) + fabsf(down) < 0.01F)
        return ACT_FIRE;
    if (fabsf(across) > fabsf(down))
        return across < 0 ? ACT_LEFT : ACT_RIGHT;
    return down < 0 ? ACT_UP : ACT_DOWN;
}

/* The snake at `frame`, and its heading, if the presses in hand go as they were meant to. */
static Snake foresee_snake(const Bot *bot, const Game *game, const DodgerSettings *settings,
                           double frame, ActionKind *heading)
{
    Snake snake = dodger_state(game)->snake;
    Spot goal = dodger_state(game)->goal;
    bool rolling = dodger_state(game)->rolling;
    double time = game->frame;
    for (int i = 0; i <= bot->press_count; i++) {
        double until = i < bot->press_count ? bot->presses[i].meant : frame;
        if (until > time) {
            Stride half = dodger_stride(settings, (until - time) / 2);
            for (int part = 0; part < 2; part++) {
                snake = snake_advance(snake, goal, half);
                if (rolling && settings->walls == WALLS_SLIDE &&
                    key_towards(snake.cursor, goal) == ACT_FIRE) {
                    snake.cursor = goal;
                    goal = dodger_turn_at_wall(settings, snake);
                }
            }
            time = until;
        }
        if (i < bot->press_count) {
            goal = dodger_goal(settings, snake.cursor, bot->presses[i].kind);
            rolling = bot->presses[i].kind != ACT_FIRE;
        }
    }
    *heading = key_towards(snake.cursor, goal);
    return snake;
}

/* The dots that it follows, the most pressing first. */
typedef struct {
    int count;
    int most;
    int indices[MOST_DOTS_WATCHED + 1];
    float distances[MOST_DOTS_WATCHED + 1]; /* squared */
} Watched;

static void offer_dot(Watched *watched, int index, float distance)
{
    int place = watched->count;
    for (; place > 0 && watched->distances[place - 1] > distance; place--) {
        watched->indices[place] = watched->indices[place - 1];
        watched->distances[place] = watched->distances[place - 1];
    }
    watched->indices[place] = index;
    watched->distances[place] = distance;
    watched->count = min_int(watched->count + 1, watched->most);
}

/* Attention goes to the dots that will pass nearest to where the head is going. */
static void choose_dots(Watched *watched, const Foresight *foresight, const Dots *dots, float delay,
                        float step_frames)
{
    float travel = foresight->stride.head * STEPS;
    float reach = travel + foresight->dot_berth;
    float horizon = delay + step_frames * STEPS;
    Spot focus = spot_towards(foresight->snake.head, foresight->snake.cursor, travel / 4, 0);
    for (int first = 0; first < dots->count; first += BLOCK_DOTS) {
        const DotBlock *block = &dots->blocks[first / BLOCK_DOTS];
        float distances[BLOCK_DOTS];
        for (int i = 0; i < BLOCK_DOTS; i++) {
            Spot to = {focus.x - block->x[i], focus.y - block->y[i]};
            Spot velocity = {block->vx[i], block->vy[i]};
            float nearest = (to.x * velocity.x + to.y * velocity.y) /
                            (velocity.x * velocity.x + velocity.y * velocity.y + 1e-12F);
            nearest = nearest < horizon ? nearest : horizon;
            nearest = nearest > delay ? nearest : delay;
            distances[i] =
                spot_distance_squared(to, (Spot){velocity.x * nearest, velocity.y * nearest});
        }
        for (int i = 0; i < BLOCK_DOTS && first + i < dots->count; i++)
            if (distances[i] <= reach * reach)
                offer_dot(watched, first + i, distances[i]);
    }
}

/* The dot is at `start` when the next press lands, and travels by `stride` in each step. */
static void place_threat(Foresight *restrict foresight, const float *reaches, Spot start,
                         Spot stride)
{
    Spot path[PADDED_STEPS];
    int is_near[PADDED_STEPS];
    for (int step = 0; step < PADDED_STEPS; step++) {
        path[step] =
            (Spot){start.x + stride.x * (float)(step + 1), start.y + stride.y * (float)(step + 1)};
        is_near[step] = spot_distance_squared(path[step], foresight->snake.head) <
                        reaches[step] * reaches[step];
    }
    for (int step = 0; step < STEPS; step++) {
        foresight->near[step][foresight->near_count[step]] = path[step];
        foresight->near_count[step] += is_near[step];
    }
}

/* It overlooks a dot, or misjudges its speed, in the same way at every look. */
static void watch_dots(Foresight *foresight, Bot *bot, const Game *game, float delay,
                       float step_frames)
{
    const Dots *dots = &dodger_state(game)->dots;
    Watched watched;
    watched.count = 0;
    watched.most = min_int(bot_attention(bot), MOST_DOTS_WATCHED);
    choose_dots(&watched, foresight, dots, delay, step_frames);
    double grain_x = foresight->settings->width / (BOT_SCREEN_COLUMNS * DOTS_ACROSS);
    double grain_y = foresight->settings->height / (BOT_SCREEN_ROWS * DOTS_DOWN);
    float reaches[PADDED_STEPS];
    for (int step = 0; step < PADDED_STEPS; step++) {
        float travel = foresight->stride.head * (float)(step + 1);
        float tail_length = foresight->stride.tail_length;
        reaches[step] = foresight->dot_berth + (travel > tail_length ? travel : tail_length);
    }
    for (int i = 0; i < watched.count; i++) {
        Dot dot = dots_at(dots, watched.indices[i]);
        Random judgement = random_stream(random_game_seed(game->seed, dot.number), STREAM_BOT);
        if (random_unit(&judgement) < bot->lapses)
            continue;
        dot.x = (float)bot_sees(dot.x, grain_x);
        dot.y = (float)bot_sees(dot.y, grain_y);
        float factor = (float)(1 + bot->misjudgement * random_normal(&judgement));
        Spot velocity = {dot.vx * factor, dot.vy * factor};
        place_threat(foresight, reaches,
                     (Spot){dot.x + velocity.x * delay, dot.y + velocity.y * delay},
                     (Spot){velocity.x * step_frames, velocity.y * step_frames});
    }
}

static inline Snake snake_at(const Plans *plans, int plan)
{
    return (Snake){spot_at(&plans->cursor, plan), spot_at(&plans->head, plan),
                   spot_at(&plans->tail, plan)};
}

static inline void put_snake(Plans *plans, int plan, Snake snake)
{
    put_spot(&plans->cursor, plan, snake.cursor);
    put_spot(&plans->head, plan, snake.head);
    put_spot(&plans->tail, plan, snake.tail);
}

static inline float per_square(float length)
{
    return 1 / (length * length);
}

/* A key moves the cursor along one axis, which needs no square root. */
static inline float slide(float from, float to, float most)
{
    to = to < from + most ? to : from + most;
    return to > from - most ? to : from - most;
}

static void imagine_step(Plans *restrict plans, const Foresight *restrict foresight, int step)
{
    float weight = plans->weight;
    float per_berth_squared = foresight->per_cursor_berth_squared;
    for (int plan = 0; plan < PLANS; plan++) {
        Spot cursor = {slide(plans->cursor.x[plan], plans->goal.x[plan], foresight->stride.cursor),
                       slide(plans->cursor.y[plan], plans->goal.y[plan], foresight->stride.cursor)};
        Snake snake = snake_chase(snake_at(plans, plan), cursor, foresight->stride);
        put_snake(plans, plan, snake);
        plans->danger[plan] += weight * closeness(snake.head, snake.cursor, per_berth_squared);
    }
    per_berth_squared = foresight->per_dot_berth_squared;
    for (int i = 0; i < foresight->near_count[step]; i++) {
        Spot dot = foresight->near[step][i];
        for (int plan = 0; plan < PLANS; plan++)
            plans->danger[plan] +=
                weight * (closeness(spot_at(&plans->head, plan), dot, per_berth_squared) +
                          closeness(spot_at(&plans->tail, plan), dot, per_berth_squared));
    }
    plans->weight = weight * fading;
}

/* New dots come from the edges without warning, and a cursor in a corner has few ways out. */
static void weigh_endings(Plans *restrict plans, Spot middle)
{
    for (int plan = 0; plan < PLANS; plan++) {
        float across = plans->head.x[plan] / middle.x - 1;
        float down = plans->head.y[plan] / middle.y - 1;
        across *= across;
        down *= down;
        plans->danger[plan] += 0.3F * (across * across + down * down);
    }
}

static float least_danger(const Plans *plans)
{
    float least = plans->danger[0];
    for (int plan = 1; plan < PLANS; plan++)
        least = plans->danger[plan] < least ? plans->danger[plan] : least;
    return least;
}

/* Up to the second key, plans with the same first key are one plan. */
static void imagine_openings(Plans *openings, const Foresight *foresight)
{
    for (int i = 0; i < OPENINGS * PLANS; i++) {
        Plans *plans = &openings[i / PLANS];
        put_snake(plans, i % PLANS, foresight->snake);
        put_spot(
            &plans->goal, i % PLANS,
            dodger_goal(foresight->settings, foresight->snake.cursor, first_keys[i % FIRST_KEYS]));
        plans->danger[i % PLANS] = 0;
        plans->weight = 1;
    }
    for (int step = 0; step < SECOND_KEY_STEP; step++)
        for (int i = 0; i < OPENINGS; i++)
            imagine_step(&openings[i], foresight, step);
}

/* The danger of the best plan that starts with this key. Danger only grows, so it gives up on
 * reaching `to_beat`. */
static float imagine_sequels(const Plans *openings, int key, const Foresight *foresight,
                             float to_beat)
{
    const Plans *opening = &openings[key / PLANS];
    if (opening->danger[key % PLANS] >= to_beat)
        return INFINITY;
    Snake snake = snake_at(opening, key % PLANS);
    Plans plans;
    plans.weight = opening->weight;
    for (int plan = 0; plan < PLANS; plan++) {
        put_snake(&plans, plan, snake);
        put_spot(&plans.goal, plan,
                 dodger_goal(foresight->settings, snake.cursor, second_keys[key][plan]));
        plans.danger[plan] = opening->danger[key % PLANS];
    }
    for (int step = SECOND_KEY_STEP; step < STEPS; step++) {
        imagine_step(&plans, foresight, step);
        if (least_danger(&plans) >= to_beat)
            return INFINITY;
    }
    weigh_endings(&plans, (Spot){(float)foresight->settings->width / 2,
                                 (float)foresight->settings->height / 2});
    return least_danger(&plans);
}

static ActionKind safest_key(const Foresight *foresight, ActionKind heading)
{
    Plans openings[OPENINGS];
    imagine_openings(openings, foresight);
    /* Carrying on is most often best, so it goes first and the others can give up early. */
    float least = INFINITY;
    for (int key = 0; key < FIRST_KEYS; key++)
        if (first_keys[key] == heading)
            least = imagine_sequels(openings, key, foresight, least);
    ActionKind best = heading;
    for (int key = 0; key < FIRST_KEYS; key++) {
        Spot cursor = foresight->snake.cursor;
        Spot goal = dodger_goal(foresight->settings, cursor, first_keys[key]);
        bool into_wall = key_towards(cursor, goal) != first_keys[key];
        if (first_keys[key] == heading || into_wall)
            continue;
        float cost =
            cost_of_press + imagine_sequels(openings, key, foresight, least - cost_of_press);
        if (cost < least) {
            least = cost;
            best = first_keys[key];
        }
    }
    return best;
}

static void think(Bot *bot, const Game *game, const Design *design)
{
    double step_frames = step_seconds * design->game.fps;
    /* A slow reaction both delays this press and puts off the next look. */
    double noticing = bot_noticing(bot);
    double soonest =
        fmax(game->frame + reaction_quickest(bot->reactions) + noticing, bot_earliest(bot, game));
    Foresight foresight;
    foresight.settings = design->settings;
    ActionKind heading;
    foresight.snake = foresee_snake(bot, game, foresight.settings, soonest, &heading);
    foresight.stride = dodger_stride(foresight.settings, step_frames);
    float radius = (float)dodger_hit_radius(design, &game->levers);
    foresight.dot_berth = radius * dot_radii + foresight.stride.head;
    foresight.per_dot_berth_squared = per_square(foresight.dot_berth);
    foresight.per_cursor_berth_squared =
        per_square(radius * cursor_radii + foresight.stride.head + foresight.stride.cursor);
    memset(foresight.near_count, 0, sizeof foresight.near_count);
    watch_dots(&foresight, bot, game, (float)(soonest - game->frame), (float)step_frames);

    ActionKind key = safest_key(&foresight, heading);
    if (key != heading)
        bot_press(bot, game, key, soonest, (Cue){.seen = design->game.fps});
    bot->next_look =
        game->frame + round_int(fmax(bot->spacing, noticing) + random_unit(&bot->random));
}

const ModeBot dodger_bot = {0, think, &dodger_measures, .cost = 15};
