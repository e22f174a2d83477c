/*
 * Imagines the next moments under a handful of plans, each of two keys, and presses the first
 * key of the safest. The plans lie side by side in arrays, so the compiler steps several at once.
 */
#include "base/maths.h"
#include "modes/dodger/dodger.h"

enum {
    FIRST_KEYS = 5,
    SECOND_KEYS = 4,
    PLANS = FIRST_KEYS * SECOND_KEYS,
    STEPS = 12,
    SECOND_KEY_STEP = 4,
    MOST_DOTS_WATCHED = 32,
};

static const double step_seconds = 0.1;
/* It wants this many hit radii between the snake and a dot, and between the head and the cursor. */
static const float dot_berth = 2.6F;
static const float cursor_berth = 6;
static const float fading = 0.88F; /* a danger one step later matters this much */
static const float cost_of_press = 0.02F;

static const ActionKind first_keys[FIRST_KEYS] = {ACT_LEFT, ACT_RIGHT, ACT_UP, ACT_DOWN, ACT_FIRE};
static const ActionKind second_keys[FIRST_KEYS][SECOND_KEYS] = {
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
} Plans;

/* A dot as the bot believes it to be when its next press lands, with its travel in one step. */
typedef struct {
    Spot at;
    Spot step;
} Threat;

typedef struct {
    const DodgerSettings *settings;
    Snake snake;
    Stride stride;
    float radius;
    Threat threats[MOST_DOTS_WATCHED];
    int threat_count;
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

/* The snake at `frame`, if the presses in hand go as they were meant to. */
static Snake foresee_snake(const Bot *bot, const Game *game, const DodgerSettings *settings,
                           double frame)
{
    Snake snake = arena_of(game)->snake;
    Spot goal = arena_of(game)->goal;
    double time = game->frame;
    for (int i = 0; i <= bot->press_count; i++) {
        double until = i < bot->press_count ? bot->presses[i].meant : frame;
        if (until > time) {
            Stride half = dodger_stride(settings, (until - time) / 2);
            snake = snake_advance(snake_advance(snake, goal, half), goal, half);
            time = until;
        }
        if (i < bot->press_count)
            goal = dodger_goal(settings, snake.cursor, bot->presses[i].kind);
    }
    return snake;
}

/* Keeps the dots that could come near. It misjudges each one's speed the same way at every look. */
static void watch_dots(Foresight *foresight, const Bot *bot, const Game *game, float delay,
                       float step_frames)
{
    const Swarm *swarm = &arena_of(game)->swarm;
    float reach = foresight->stride.head * STEPS + foresight->radius * dot_berth;
    float midway = delay + step_frames * STEPS * 0.75F;
    for (int i = 0; i < swarm->count && foresight->threat_count < MOST_DOTS_WATCHED; i++) {
        const Dot *dot = &swarm->dots[i];
        Spot later = {dot->x + dot->vx * midway, dot->y + dot->vy * midway};
        float near = reach + fabsf(dot->vx + dot->vy) * step_frames * STEPS * 0.5F;
        if (spot_distance_squared(later, foresight->snake.head) > near * near)
            continue;
        Random judgement = random_stream(random_game_seed(game->seed, dot->number), STREAM_BOT);
        float factor = (float)(1 + bot->misjudgement * random_normal(&judgement));
        Spot velocity = {dot->vx * factor, dot->vy * factor};
        foresight->threats[foresight->threat_count++] =
            (Threat){{dot->x + velocity.x * delay, dot->y + velocity.y * delay},
                     {velocity.x * step_frames, velocity.y * step_frames}};
    }
}

static void advance_plans(Plans *restrict plans, Stride stride, float per_berth_squared,
                          float weight)
{
    for (int plan = 0; plan < PLANS; plan++) {
        Snake snake = {spot_at(&plans->cursor, plan), spot_at(&plans->head, plan),
                       spot_at(&plans->tail, plan)};
        snake = snake_advance(snake, spot_at(&plans->goal, plan), stride);
        put_spot(&plans->cursor, plan, snake.cursor);
        put_spot(&plans->head, plan, snake.head);
        put_spot(&plans->tail, plan, snake.tail);
        plans->danger[plan] += weight * closeness(snake.head, snake.cursor, per_berth_squared);
    }
}

static void weigh_dot(Plans *restrict plans, Spot dot, float per_berth_squared, float weight)
{
    for (int plan = 0; plan < PLANS; plan++)
        plans->danger[plan] +=
            weight * (closeness(spot_at(&plans->head, plan), dot, per_berth_squared) +
                      closeness(spot_at(&plans->tail, plan), dot, per_berth_squared));
}

static void weigh_dots(Plans *plans, const Foresight *foresight, int step, float weight)
{
    float berth = foresight->radius * dot_berth;
    float travel = foresight->stride.head * (float)step;
    float reach =
        berth + (travel > foresight->stride.tail_length ? travel : foresight->stride.tail_length);
    for (int i = 0; i < foresight->threat_count; i++) {
        const Threat *threat = &foresight->threats[i];
        Spot dot = {threat->at.x + threat->step.x * (float)step,
                    threat->at.y + threat->step.y * (float)step};
        if (spot_distance_squared(dot, foresight->snake.head) < reach * reach)
            weigh_dot(plans, dot, 1 / (berth * berth), weight);
    }
}

/* New dots come from the edges without warning, and a cursor in a corner has few ways out. */
static void weigh_endings(Plans *restrict plans, Spot middle)
{
    for (int plan = 0; plan < PLANS; plan++) {
        float across = plans->head.x[plan] / middle.x - 1;
        float down = plans->head.y[plan] / middle.y - 1;
        across *= across;
        down *= down;
        plans->danger[plan] += 0.4F * (across * across + down * down);
    }
}

static void imagine(Plans *plans, const Foresight *foresight)
{
    for (int plan = 0; plan < PLANS; plan++) {
        put_spot(&plans->cursor, plan, foresight->snake.cursor);
        put_spot(&plans->head, plan, foresight->snake.head);
        put_spot(&plans->tail, plan, foresight->snake.tail);
        put_spot(&plans->goal, plan,
                 dodger_goal(foresight->settings, foresight->snake.cursor,
                             first_keys[plan / SECOND_KEYS]));
        plans->danger[plan] = 0;
    }
    float berth = foresight->radius * cursor_berth;
    float weight = 1;
    for (int step = 1; step <= STEPS; step++) {
        advance_plans(plans, foresight->stride, 1 / (berth * berth), weight);
        weigh_dots(plans, foresight, step, weight);
        weight *= fading;
        for (int plan = 0; step == SECOND_KEY_STEP && plan < PLANS; plan++)
            put_spot(&plans->goal, plan,
                     dodger_goal(foresight->settings, spot_at(&plans->cursor, plan),
                                 second_keys[plan / SECOND_KEYS][plan % SECOND_KEYS]));
    }
    weigh_endings(plans, (Spot){(float)foresight->settings->width / 2,
                                (float)foresight->settings->height / 2});
}

static ActionKind safest_key(const Plans *plans, ActionKind last_key)
{
    ActionKind best = last_key;
    float least = INFINITY;
    for (int plan = 0; plan < PLANS; plan++) {
        ActionKind key = first_keys[plan / SECOND_KEYS];
        float cost = plans->danger[plan] + (key == last_key ? 0 : cost_of_press);
        if (cost < least) {
            least = cost;
            best = key;
        }
    }
    return best;
}

void dodger_think(Bot *bot, const Game *game, const Design *design)
{
    DodgerMind *mind = (DodgerMind *)bot->mind;
    double step_frames = step_seconds * design->game.fps;
    /* It allows for its own timing, or every error would be a late one. */
    double soonest = bot_earliest(bot, game) + bot->timing / 2;
    Foresight foresight;
    foresight.settings = design->settings;
    foresight.snake = foresee_snake(bot, game, foresight.settings, soonest);
    foresight.stride = dodger_stride(foresight.settings, step_frames);
    foresight.radius = (float)dodger_hit_radius(design, &game->levers);
    foresight.threat_count = 0;
    watch_dots(&foresight, bot, game, (float)(soonest - game->frame), (float)step_frames);

    Plans plans;
    imagine(&plans, &foresight);
    ActionKind key = safest_key(&plans, mind->last_key);
    if (key != mind->last_key)
        bot_press(bot, game, key, soonest);
    mind->last_key = key;
    bot->next_look = game->frame + (int)bot->spacing + 1;
}
