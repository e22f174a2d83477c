#include "ui/game/view.h"

#include "base/file.h"
#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"

enum { MOST_HEARTS = 6, PLAYERS_IN_A_ROW = 4, HURRY_SECONDS = 10, COLUMNS_FOR_BEST = 42 };
enum { LIFE_BAR_COLUMNS = 10, CLOCK_COLUMNS = 10 };

static const double flash_seconds = 0.7;
static const double banner_seconds = 1.6;

Digits score_text(double score)
{
    return number_short(score, score < 1000);
}

Ink ending_ink(const Game *game)
{
    return game->ending == ENDING_LIVES ? INK_RED : INK_GREEN;
}

Area field_area(Area box, const Design *design)
{
    int players = design->game.players;
    Area inside = area_inset(box, 1, 1);
    area_take_top(&inside,
                  players == 1 ? 1 : 1 + (players + PLAYERS_IN_A_ROW - 1) / PLAYERS_IN_A_ROW);
    return inside;
}

static void draw_lives(Area row, int x, int lives, const Design *design)
{
    int most = design_most_lives(design);
    bool as_number = most > MOST_HEARTS || row.canvas->ascii;
    if (as_number)
        x = draw_format(row, x, 0, INK_RED | BOLD, "%s%-2d", row.canvas->ascii ? "" : "♥ ", lives);
    if (most > MOST_HEARTS && x + LIFE_BAR_COLUMNS + CLOCK_COLUMNS < row.width)
        draw_bar(row, x + 1, 0, LIFE_BAR_COLUMNS, INK_RED | BOLD, (double)lives / most);
    for (int life = 0; life < most && !as_number; life++)
        draw_glyph(row, x++, 0, life < lives ? INK_RED | BOLD : INK_DIM,
                   life < lives ? U'♥' : U'♡');
}

static void draw_score_line(Area row, const Play *play, const Design *design)
{
    const GameSettings *settings = &design->game;
    const Player *player = game_player(play->shown);
    int x = draw_text(row, 0, 0, INK_PLAIN, "Score ");
    x = draw_text(row, x, 0, INK_YELLOW | BOLD, score_text(player->score).text) + 2;
    if (play->best > 0 && row.width >= COLUMNS_FOR_BEST)
        x = draw_format(row, x, 0, player->score > play->best ? INK_GREEN : INK_DIM, "Best %s",
                        score_text(play->best).text) +
            2;
    if (settings->lives > 0)
        draw_lives(row, draw_text(row, x, 0, INK_PLAIN, "Lives "), game_lives(play->shown), design);

    char clock[48];
    int turns_done = mode_has_turns(design->mode) ? play->shown->turns_before : player->turns;
    double seconds = player_seconds(player, design);
    int shown = (int)(settings->seconds > 0 ? ceil(settings->seconds - seconds) : seconds);
    if (settings->turns > 0)
        TEXT_SET(clock, " Turn %d/%d", min_int(settings->turns, turns_done + 1), settings->turns);
    else
        TEXT_SET(clock, " %d:%02d", shown / 60, shown % 60);
    draw_right(row, 0, settings->seconds > 0 && shown <= HURRY_SECONDS ? INK_RED | BOLD : INK_DIM,
               clock);
}

static void draw_players(Area area, const Game *game, const Design *design)
{
    int width = area.width / min_int(design->game.players, PLAYERS_IN_A_ROW);
    for (int i = 0; i < design->game.players; i++) {
        const Player *player = &game->players[i];
        Area seat = area_part(area, i % PLAYERS_IN_A_ROW * width, i / PLAYERS_IN_A_ROW, width, 1);
        int x = draw_format(seat, 0, 0, i == game->current ? INK_SKY | BOLD | REVERSE : INK_SKY,
                            "P%d", i + 1);
        x = draw_text(seat, x + 1, 0, INK_PLAIN, score_text(player->score).text);
        draw_format(seat, x + 1, 0, INK_DIM, "L%d", nearest_level(design, player->position) + 1);
    }
}

static void draw_foot(Area foot, const Play *play, const char *player)
{
    if (play->bot)
        draw_format(foot, 0, 0, INK_PURPLE | BOLD | REVERSE, " bot: %s ",
                    design_bot_name(play_design(play), play_who(play)));
    else if (play->practice && play->frame > 0)
        draw_format(foot, 0, 0, INK_YELLOW | BOLD, " %s%spractice ", player ? player : "",
                    player ? ": " : "");
    else if (player)
        draw_format(foot, 0, 0, INK_SKY | BOLD, " %s ", player);
    Sentence right = {""};
    if (play->time_scale != 1)
        right = sentence(" time ×%s ", number_exact(play->time_scale).text);
    TEXT_ADD(right.text, " seed %u ", (unsigned)play->shown->seed);
    draw_right(foot, 0, play->time_scale != 1 ? INK_YELLOW | BOLD : INK_DIM, right.text);
}

static Area draw_final_border(Area box, const Scene *scene)
{
    static const char *const endings[] = {[ENDING_LIVES] = "Out of lives",
                                          [ENDING_TIME] = "Time is up",
                                          [ENDING_TURNS] = "All turns played",
                                          [ENDING_FINISH] = "You reached the end",
                                          [ENDING_ERROR] = "The script failed"};
    const Mode *mode = scene->design->mode;
    const char *cause = mode->last_miss && scene->game->ending == ENDING_LIVES
                            ? mode->last_miss(scene->game).phrase
                            : NULL;
    Ink ink = ending_ink(scene->game);
    Area inside = draw_heavy_box(box, ink | BOLD, "");
    draw_format(area_part(box, 1, 0, box.width - 2, 1), 0, 0, ink | BOLD | REVERSE,
                " Game over: %s ", cause ? cause : endings[scene->game->ending]);
    return inside;
}

/* A change of level flashes the border and raises a banner, a drop as clearly as a rise. */
static Area draw_border(Area box, const Play *play, const Scene *scene)
{
    const Design *design = scene->design;
    const Player *player = game_player(play->shown);
    const LevelChange *change = &player->change;
    int held_back = change->cause == CAUSE_MISS ? play->shown->frames_unsettled : 0;
    double age =
        (double)(player->frames - change->frame - held_back) / design->game.fps / play->time_scale;
    bool recent = change->cause != CAUSE_NONE && play->state != PLAY_CARD &&
                  change->to_level < design->level_count;
    bool up = change->to_level > change->from_level;
    Style style = (up ? INK_GREEN : INK_RED) | BOLD;
    Area inside = recent && age < flash_seconds && !scene->lean
                      ? draw_heavy_box(box, style, design->game.title)
                      : draw_box(box, INK_DIM, design->game.title);
    if (recent && age < banner_seconds) {
        Sentence banner =
            sentence(" %s%s %s ",
                     scene->ascii ? ""
                     : up         ? "▲ "
                                  : "▼ ",
                     up ? "UP TO" : "DOWN TO", level_title(&design->levels[change->to_level]).text);
        draw_right(area_part(box, 2, 0, box.width - 4, 1), 0, style | REVERSE, banner.text);
    }

    return inside;
}

static void draw_script_error(Area field, const GameError *error)
{
    static const char advice[] = "The game waits. Mend the file and save it, and it goes on.";
    GameError brief = *error;
    TEXT_SET(brief.file, "%s", path_name(error->file));
    ErrorText said = game_error_text(&brief);
    int width = min_int(field.width - 4, 60);
    int rows = wrapped_height(said.text, width) + 1 + wrapped_height(advice, width);
    Area card = draw_card(field, width, rows, INK_RED | BOLD, "The script has an error");
    draw_wrapped(card, draw_wrapped(card, 0, BOLD, said.text) + 1, INK_PLAIN, advice);
}

void draw_field(Area box, const Play *play, const Scene *scene, const char *player)
{
    const Design *design = scene->design;
    Area scores = area_inset(play->state == PLAY_OVER ? draw_final_border(box, scene)
                                                      : draw_border(box, play, scene),
                             1, 0);
    Area field = field_area(box, design);
    draw_foot(area_part(box, 2, box.height - 1, box.width - 4, 1), play, player);
    design->mode->draw(field, scene);
    if (play_error(play))
        draw_script_error(field, play_error(play));
    draw_score_line(area_take_top(&scores, 1), play, design);
    if (design->game.players > 1)
        draw_players(scores, play->shown, design);
}
