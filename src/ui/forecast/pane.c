/* The forecast pane. The bots play only while it is open. */
#include "base/maths.h"
#include "base/text.h"
#include "canvas/draw.h"
#include "design/keys.h"
#include "ui/forecast/view.h"
#include "ui/keys/hints.h"
#include "ui/tabs/app.h"

enum { LEAST_WIDTH = 44, MOST_WIDTH = 64, LEAST_FIELD_COLUMNS = 32 };

static const double look_seconds = 0.1;

typedef struct {
    Forecast forecast;
    Difference change;
    PlayerBot player_bot;
    Brief brief;
    LiveJudge judge;
    Sentence brief_fault;
    bool shows_crowd; /* and the design's own bots, in place of the usual three */
    int revision;     /* of the tab that the forecast is of */
} ForecastPane;

/* Returns false if the design has no room for another bot. */
static bool add_own_bot(Design *design, const BotLimits *limits)
{
    if (design_find_bot(design, OWN_BOT_NAME) < 0 && design->bot_count < MOST_BOTS)
        design_add_bot(design, OWN_BOT_NAME);
    int bot = design_find_bot(design, OWN_BOT_NAME);
    if (bot < 0)
        return false;
    design->bots[bot] = *limits;
    TEXT_SET(design->bots[bot].name, OWN_BOT_NAME);
    return true;
}

static void start(ForecastPane *state, const Tab *tab, int jobs)
{
    Design *design = design_copy(tab_design(tab));
    const char *bots[HUMAN_BOTS + 2] = {NULL};
    int count = 0;
    for (int bot = state->shows_crowd ? BOT_CROWD : 0;
         bot < design->bot_count && count < HUMAN_BOTS; bot++)
        bots[count++] = design_bot_name(design, bot);
    const PlayerForecast *own = player_bot_in_mode(&state->player_bot, design->mode);
    if (own && own->profile.games_needed == 0 && add_own_bot(design, &own->profile.limits))
        bots[count] = OWN_BOT_NAME;

    Resolved baseline = {.design = tab->baseline};
    bool comparable = baseline.design && modes_same(baseline.design->mode, design->mode);
    state->change = comparable ? resolved_difference(&baseline, &tab->draft.now) : (Difference){0};
    forecast_request(&state->forecast,
                     (ForecastRequest){design, state->change.count > 0 ? baseline.design : NULL,
                                       bots, .holds_levels = true, .jobs = jobs});
    state->revision = tab->revision;
    design_free(design);
}

/* A challenge has its goals on screen already. */
static void start_judging(ForecastPane *state, const Tab *tab, int jobs)
{
    Problems problems = {0};
    bool sound = brief_read(&state->brief, &tab->draft.now, jobs, &problems);
    problems_sort(&problems);
    state->brief_fault = sound ? (Sentence){""} : sentence("%s", problems.items[0].text);
    problems_free(&problems);
    if (!sound || tab->challenge)
        state->brief.goal_count = 0;
    live_judge_stop(&state->judge);
    if (state->brief.goal_count > 0)
        live_judge_start(&state->judge, &state->brief, tab_design(tab));
}

static double update(Pane *pane)
{
    ForecastPane *state = pane->state;
    const Tab *tab = pane_tab(pane);
    Ui *ui = pane->ui;
    if (!pane_is_shown(pane)) {
        forecast_clear(&state->forecast);
        state->revision = 0;
        live_judge_stop(&state->judge);
        live_judge_update(&state->judge);
        return live_judge_deadline(&state->judge, ui->now);
    }
    bool was_reading = state->player_bot.task.running;
    bool new_bot = player_bot_follow(&state->player_bot, tab) &&
                   state->player_bot.known.found.profile.games_needed == 0;
    if (tab->revision != state->revision)
        start_judging(state, tab, pane_app(pane)->jobs);
    ui->needs_drawing |= live_judge_update(&state->judge);
    if (new_bot || tab->revision != state->revision)
        start(state, tab, pane_app(pane)->jobs);
    ui->needs_drawing |= forecast_update(&state->forecast, ui->now);
    ui->needs_drawing |= was_reading && !state->player_bot.task.running;
    return fmin(
        fmin(forecast_deadline(&state->forecast), live_judge_deadline(&state->judge, ui->now)),
        state->player_bot.task.running ? ui->now + look_seconds : INFINITY);
}

static Area layout(Pane *pane, Area *room)
{
    int width = clamp_int(pane->ui->screen.width / 3, LEAST_WIDTH, MOST_WIDTH);
    return area_take_right(room, room->width - width < LEAST_FIELD_COLUMNS ? room->width : width);
}

static void draw(Pane *pane)
{
    const ForecastPane *state = pane->state;
    const Tab *tab = pane_tab(pane);
    forecast_draw(pane->area,
                  &(ForecastView){&state->forecast, state->change.text,
                                  player_bot_in_mode(&state->player_bot, tab_design(tab)->mode),
                                  state->player_bot.known.fingerprint == tab->fingerprint,
                                  &state->brief, &state->judge.judgement, state->brief_fault.text});
    draw_hints(pane->area, 2, pane->area.height - 1,
               UI_TEXT(pane->ui, state->shows_crowd
                                     ? " [{crowd}] three bots  [{help}] help  [{close}] close "
                                     : " [{crowd}] the crowd  [{help}] help  [{close}] close "));
}

static void destroy(Pane *pane)
{
    ForecastPane *state = pane->state;
    forecast_free(&state->forecast);
    player_bot_free(&state->player_bot);
    live_judge_free(&state->judge);
}

static void toggle_crowd(Pane *pane)
{
    ForecastPane *state = pane->state;
    state->shows_crowd = !state->shows_crowd;
    state->revision = 0;
}

static const Binding keys[] = {
    {&game_keys, "forecast", "g", .run = pane_toggle, .help = "forecast", .hint = "forecast",
     .when = pane_applies},
    {&game_keys, "crowd", "y", .run = toggle_crowd, .help = "forecast the crowd"},
    {0},
};

static const char *const glossary[] = {
    "[Bots] play the design. A [typical] game is the middle one of them all.",
    "Play is [just right], or in flow, at 14 to 19 hits in the last 20 tries.",
    "A curve has its bot's first letter, or [b] for before your last changes.",
    "A level's [misses] come from extra games that stay at that level.",
    "The [crowd] is a new player in each game, from weak to strong.",
    "A goal is [unsure] if its figure is too close to the edge to tell.",
    NULL,
};

const PaneKind forecast_pane = {
    .screens = SCREEN_PLAY,
    .state_size = sizeof(ForecastPane),
    .starts_closed = true,
    .applies = pane_on_game,
    .keys = keys,
    .glossary = glossary,
    .layout = layout,
    .draw = draw,
    .update = update,
    .close = pane_toggle,
    .destroy = destroy,
};
