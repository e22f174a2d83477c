/* The field of a game under review, and the keys that move through it. */
#include "base/maths.h"
#include "ui/game/view.h"
#include "ui/tabs/app.h"

static const double slowest_speed = 1.0 / 16;
static const double fastest_speed = 8;

static const KeyGroup review_keys = {"review", "In the review", .parent = &app_keys};

static void draw(Pane *pane)
{
    const Review *review = pane_tab(pane)->review;
    Scene scene = pane_scene(pane, &review->play);
    draw_field(pane->area, &review->play, &scene, review->player);
    if (review->playing)
        pane->ui->moving = pane->area;
}

static double update(Pane *pane)
{
    Review *review = pane_tab(pane)->review;
    Ui *ui = pane->ui;
    if (!review)
        return INFINITY;
    review->playing &= !ui_is_modal(ui) && !ui_is_too_small(ui);
    ui->needs_drawing |= review_advance(review, ui->now);
    return review->playing ? play_deadline(&review->play, ui->now) : INFINITY;
}

static void open_review(Pane *pane)
{
    Tab *tab = pane_tab(pane);
    Play *play = &tab->play;
    double now = pane->ui->now;
    if (!play_confirms(play, "[{review}] again for the review", now))
        return;
    play_pause(play, "You are back from the review.", now);
    if (play->frame > 0) {
        tab->review = review_new(&play->timeline, tab_player(tab));
    } else if (tab->earlier.game &&
               modes_same(timeline_design(&tab->earlier)->mode, play_design(play)->mode)) {
        tab->review = review_new(&tab->earlier, tab->earlier_player);
    } else {
        tab_say(tab, INK_YELLOW, "Play first; the review then shows the game again");
        return;
    }
    review_seek(tab->review, review_run_up(tab->review), now);
    review_play(tab->review, now);
}

static void leave(Pane *pane)
{
    tab_close_review(pane_tab(pane));
}

static void toggle_playing(Pane *pane)
{
    Review *review = pane_tab(pane)->review;
    if (review->playing)
        review->playing = false;
    else
        review_play(review, pane->ui->now);
}

static void stop_at(Pane *pane, int frame)
{
    Review *review = pane_tab(pane)->review;
    review->playing = false;
    review_seek(review, frame, pane->ui->now);
}

static void step_frames(Pane *pane, int frames)
{
    stop_at(pane, pane_tab(pane)->review->play.frame + frames);
}

static void skip_seconds(Pane *pane, int seconds)
{
    Review *review = pane_tab(pane)->review;
    review_seek(review, review->play.frame + seconds * play_design(&review->play)->game.fps,
                pane->ui->now);
}

static void go_to_end(Pane *pane, int direction)
{
    stop_at(pane, direction * pane_tab(pane)->review->last_frame);
}

static void go_to_miss(Pane *pane, int direction)
{
    int frame = review_next_miss(pane_tab(pane)->review, direction);
    if (frame >= 0)
        stop_at(pane, frame);
    else
        tab_say(pane_tab(pane), INK_YELLOW, "There is no %s %s",
                direction > 0 ? "later" : "earlier",
                in_words_of(play_design(&pane_tab(pane)->review->play), "miss").text);
}

static void change_speed(Pane *pane, int direction)
{
    Play *play = &pane_tab(pane)->review->play;
    play->time_scale =
        clamp(play->time_scale * (direction > 0 ? 2 : 0.5), slowest_speed, fastest_speed);
    play->stepped = pane->ui->now;
}

static void take_over(Pane *pane)
{
    tab_take_over(pane_tab(pane), pane->ui->now);
}

static bool can_open(const Pane *pane)
{
    return pane_on_game(pane) && !pane_tab(pane)->view;
}

static const Binding keys[] = {
    {&game_keys, "review", "e", .run = open_review, .help = "review this game", .when = can_open},
    {&review_keys, "watch", "Space p", .run = toggle_playing, .help = "play, pause",
     .hint = "play/pause"},
    {&review_keys, "rewind", "←", skip_seconds, -1, .help = "a second back, on", .hint = "1 s"},
    {&review_keys, "skip", "→", skip_seconds, .argument = 1},
    {&review_keys, "previous_miss", "[ ↑", go_to_miss, -1, .help = "previous, next mistake",
     .hint = "mistake"},
    {&review_keys, "next_miss", "] ↓", go_to_miss, .argument = 1},
    {&review_keys, "take_over", "Enter", .run = take_over, .help = "take over, as practice",
     .hint = "take over"},
    {&review_keys, "previous_frame", ",", step_frames, -1, .help = "a frame back, on"},
    {&review_keys, "next_frame", ".", step_frames, .argument = 1},
    {&review_keys, "slow_motion", "-", change_speed, -1, .help = "slower, faster"},
    {&review_keys, "fast_motion", "+ =", change_speed, .argument = 1},
    {&review_keys, "to_start", "Home", go_to_end, 0, .help = "the start, the end"},
    {&review_keys, "to_end", "End", go_to_end, .argument = 1},
    {&review_keys, "leave_review", "e", .run = leave, .help = "back to the game", .hint = "back"},
    {0},
};

static const char *const glossary[] = {
    "Click on the bar: [✗] is a mistake, and [▲] [▼] a change of level.",
    "[{tune}] takes over with the tuning pane open, to try other values.",
    "A game that you take over is [practice], so it sets no best score.",
    NULL,
};

const PaneKind review_pane = {
    .screens = SCREEN_PLAY,
    .applies = pane_on_review,
    .has_focus = pane_on_review,
    .keys = keys,
    .group = &review_keys,
    .glossary = glossary,
    .layout = layout_all_room,
    .draw = draw,
    .update = update,
    .close = leave,
};
