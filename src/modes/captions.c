#include "modes/overlays.h"

#include "canvas/draw.h"

bool is_warming_up(const Scene *scene)
{
    return scene->design->game.lives > 0 && game_player(scene->game)->frames > 0 &&
           !game_over(scene->game) && game_warm_up_left(scene->game, scene->design) > 0;
}

void draw_warm_up(Area area, const Scene *scene, int row, int advice_row, Sentence advice)
{
    double left = ceil(game_warm_up_left(scene->game, scene->design));
    draw_centred(area, row, INK_GREEN, sentence("Warm-up: no lives lost for %.0f s", left).text);
    draw_hints_centred(area, advice_row, advice.text);
}

bool ended_by_miss(const Scene *scene)
{
    const Game *game = scene->game;
    return game->ending == ENDING_LIVES && scene->design->mode->last_miss(game).phrase;
}

void draw_cause(Area area, const Scene *scene, int x, int y)
{
    const Game *game = scene->game;
    bool was_free = game->warm_up_misses[game->current] == game_player(game)->misses;
    Sentence cause = sentence(" %s%s ", scene->design->mode->last_miss(game).phrase,
                              was_free ? " (warm-up)" : "");
    draw_near(area, x, y, (was_free ? INK_YELLOW : INK_RED) | BOLD | REVERSE, cause.text);
}
