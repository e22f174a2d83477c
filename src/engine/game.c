#include "engine/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/mode.h"

const char *const ending_names[] = {"quit", "lives", "time", "turns", "finish", "error", NULL};

static Player *current(Game *game)
{
    return &game->players[game->current];
}

static void read_levers(Game *game, const Design *design)
{
    game->levers_position = current(game)->position;
    game->levers = levers_at(design, game->levers_position);
    game->quiet_until = 0;
}

/* A mode with turns plays each with the levers that it began with. */
static void follow_position(Game *game, const Design *design)
{
    if (!mode_has_turns(design->mode) && game->levers_position != current(game)->position)
        read_levers(game, design);
}

static void begin_turn(Game *game, const Design *design)
{
    read_levers(game, design);
    game->turns_before = current(game)->turns;
    design->mode->begin_turn(game, design);
}

/* Every player of a game without turns gets a field of their own, with the same draws. */
static void start_field(Game *game, const Design *design)
{
    game->spawns = random_stream(game->seed, STREAM_SPAWNS);
    game->last_spawn = 0;
    game->declared = ENDING_NONE;
    game->steering = (Steering){0};
    read_levers(game, design);
    memset(game->field, 0, design->mode->zeroed_size);
    if (design->mode->start)
        design->mode->start(game, design);
}

size_t game_size(const Design *design)
{
    return sizeof(Game) + design->mode->field_size;
}

Game *game_new(const Design *design, uint32_t seed)
{
    Game *game = memory_new(1, game_size(design));
    game_start(game, design, seed);
    return game;
}

void game_free(Game *game)
{
    if (game && game->attachment)
        game->attachment->free(game->attachment);
    free(game);
}

Game *game_copy(Game *to, const Game *from, const Design *design)
{
    to = to ? to : memory_new(1, game_size(design));
    Attachment *own = to->attachment;
    memcpy(to, from, game_size(design));
    to->attachment = own;
    if (design->mode->copy)
        design->mode->copy(to, from, design);
    return to;
}

void game_start(Game *game, const Design *design, uint32_t seed)
{
    Attachment *attachment = game->attachment;
    memset(game, 0, sizeof *game);
    game->attachment = attachment;
    game->seed = seed;
    game->smooth = design_is_smooth(design);
    game->lives_given = design->game.lives;
    Ladder ladder = design_ladder(design);
    for (int i = 0; i < design->game.players; i++) {
        player_start(&game->players[i], &ladder);
        game->lives[i] = design->game.lives;
    }
    start_field(game, design);
    if (mode_has_turns(design->mode))
        begin_turn(game, design);
}

static inline bool out_of_time(const Player *player, const GameSettings *settings)
{
    return settings->seconds > 0 && player->frames + 1e-9 >= settings->seconds * settings->fps;
}

static inline Ending ending_for(const Game *game, const GameSettings *settings)
{
    const Player *player = game_player(game);
    if (settings->lives > 0 && game_lives(game) == 0)
        return ENDING_LIVES;
    if (game->declared)
        return game->declared;
    if (settings->turns > 0 && player->turns >= settings->turns)
        return ENDING_TURNS;
    return out_of_time(player, settings) ? ENDING_TIME : ENDING_NONE;
}

static void pass_keyboard(Game *game, const Design *design)
{
    game->endings[game->current] = ending_for(game, &design->game);
    /* Whose turn comes next is not settled yet, so a prediction stops here. */
    if (game->frames_unsettled > 0) {
        game->ending = game->endings[game->current];
        if (game_over(game))
            return;
    }
    for (int ahead = 1; ahead <= design->game.players; ahead++) {
        int next = (game->current + ahead) % design->game.players;
        if (game->endings[next] != ENDING_NONE)
            continue;
        game->current = next;
        if (mode_has_turns(design->mode))
            begin_turn(game, design);
        else
            start_field(game, design);
        return;
    }
    game->ending = game->endings[game->current];
    /* The last screen is the winner's. */
    if (game_leader(game, design) != game->current) {
        game->current = game_leader(game, design);
        read_levers(game, design);
    }
}

/* With turns, only the clock cuts in: a last shot is shown before the game ends. */
static inline void check_ending(Game *game, const Design *design)
{
    const Player *player = current(game);
    bool done = mode_has_turns(design->mode) ? out_of_time(player, &design->game)
                                             : ending_for(game, &design->game) != ENDING_NONE;
    if (done && !game_over(game))
        pass_keyboard(game, design);
}

void game_next_attempt(Game *game, const Design *design)
{
    const Player *player = current(game);
    if (player->tries_used == 0 || ending_for(game, &design->game) != ENDING_NONE)
        pass_keyboard(game, design);
}

void game_act(Game *game, const Design *design, Action action)
{
    if (game_over(game))
        return;
    steering_follow(&game->steering, action);
    if (action.stroke != STROKE_RELEASE || design->mode->steers)
        design->mode->act(game, design, action);
    check_ending(game, design);
}

/* Where the gap changes at every event, a test for multiples of it would bunch the spawns. */
static inline int spawn_after(const Game *game, int frame)
{
    if (game->smooth)
        return max_int(frame + 1, game->last_spawn + game->levers.gap);
    return frame - frame % game->levers.gap + game->levers.gap;
}

/* Follows the clock, looks for an ending, and notes when either could next matter. It is
 * kept out of line, so that the many frames that skip it pay nothing for it. */
__attribute__((noinline)) static void finish_frame(Game *game, const Design *design)
{
    bool by_time = rule_follows_clock(&design->difficulty);
    if (by_time) {
        Ladder ladder = design_ladder(design);
        player_follow_clock(current(game), &ladder);
        follow_position(game, design);
    }
    check_ending(game, design);
    game->quiet_until = by_time ? 0 : spawn_after(game, current(game)->frames);
    if (design->game.seconds > 0)
        game->quiet_until =
            (int)fmin(game->quiet_until, design->game.seconds * design->game.fps - 1);
}

void game_step_until(Game *game, const Design *design, int frame)
{
    if (game_over(game))
        return;
    Player *player = current(game);
    void (*step_field)(Game *, const Design *) = design->mode->step;
    do {
        game->frame++;
        player->frames++;
        game->spawn_due = player->frames >= game->quiet_until &&
                          player->frames == spawn_after(game, player->frames - 1);
        if (game->spawn_due)
            game->last_spawn = player->frames;
        step_field(game, design);
    } while (player->frames < game->quiet_until && game->frame < frame && !game_over(game));

    if (player->frames >= game->quiet_until)
        finish_frame(game, design);
}

void game_step(Game *game, const Design *design)
{
    game_step_until(game, design, game->frame + 1);
}

static double report(Game *game, const Design *design, bool hit, double points)
{
    /* Several things can land in one frame, and those after the last life do not count. */
    Ending ending = ending_for(game, &design->game);
    if (ending == ENDING_LIVES || ending == ENDING_TURNS || (!hit && !game_can_miss(game)))
        return 0;
    double paid = points * game->levers.multiplier;
    game->quiet_until = 0;
    Ladder ladder = design_ladder(design);
    int *lives = &game->lives[game->current];
    if (hit && *lives > 0)
        *lives = min_int(*lives + design->game.hit_heals, design_most_lives(design));
    else if (!hit && game_warm_up_left(game, design) == 0)
        *lives = max_int(0, *lives - design->game.miss_costs);
    else if (!hit && design->game.lives > 0)
        game->warm_up_misses[game->current]++;
    (hit ? player_hit : player_miss)(current(game), &ladder, paid);
    follow_position(game, design);
    return paid;
}

double game_hit(Game *game, const Design *design, double points)
{
    return report(game, design, true, points);
}

double game_miss(Game *game, const Design *design, double points)
{
    return report(game, design, false, points);
}

void game_adapt(Game *game, const Design *design)
{
    double before = current(game)->position;
    int more_lives = design->game.lives - game->lives_given;
    game->lives_given = design->game.lives;
    game->smooth = design_is_smooth(design);
    game->quiet_until = 0;
    Ladder ladder = design_ladder(design);
    for (int i = 0; i < design->game.players; i++) {
        int *lives = &game->lives[i];
        if (more_lives != 0 || *lives > 0)
            *lives = min_int(max_int(1, *lives + more_lives), design_most_lives(design));
        player_follow_design(&game->players[i], &ladder);
    }
    if (current(game)->position != before)
        game->levers_position = current(game)->position;
    game->levers_position = fmin(game->levers_position, design->level_count);
    game->levers = levers_at(design, game->levers_position);
    if (design->mode->adapt)
        design->mode->adapt(game, design);
}

void game_jump(Game *game, const Design *design, double position)
{
    Ladder ladder = design_ladder(design);
    player_move(current(game), &ladder, position, CAUSE_HAND);
    read_levers(game, design);
    if (design->mode->adapt)
        design->mode->adapt(game, design);
}

int game_leader(const Game *game, const Design *design)
{
    int leader = 0;
    for (int i = 1; i < design->game.players; i++)
        if (game->players[i].score > game->players[leader].score)
            leader = i;
    return leader;
}
