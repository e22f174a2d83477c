#include "engine/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static int add_design(Timeline *timeline, const Design *design, const char *text)
{
    timeline->designs = memory_reserve(timeline->designs, &timeline->design_capacity,
                                       timeline->design_count + 1, sizeof(DesignVersion));
    DesignVersion *version = &timeline->designs[timeline->design_count];
    *version = (DesignVersion){design_copy(design), memory_string(text)};
    version->design->edition = timeline->designs[0].design->edition;
    return timeline->design_count++;
}

void timeline_start(Timeline *timeline, const Design *design, const char *text, uint32_t seed)
{
    *timeline = (Timeline){.seed = seed};
    add_design(timeline, design, text);
    timeline->game = game_new(timeline_design(timeline), seed);
    timeline->prediction = memory_new(1, game_size(design));
}

Timeline timeline_copy(const Timeline *timeline)
{
    Timeline copy;
    timeline_start(&copy, timeline->designs[0].design, timeline->designs[0].text, timeline->seed);
    for (int i = 1; i < timeline->design_count; i++)
        add_design(&copy, timeline->designs[i].design, timeline->designs[i].text);
    copy.inputs = memory_copy(timeline->inputs, (size_t)timeline->input_count * sizeof(Input));
    copy.input_count = copy.input_capacity = timeline->input_count;
    memcpy(copy.game, timeline->game, game_size(timeline_design(timeline)));
    copy.applied = timeline->applied;
    copy.version = timeline->version;
    return copy;
}

void timeline_free(Timeline *timeline)
{
    for (int i = 0; i < timeline->design_count; i++) {
        design_free(timeline->designs[i].design);
        free(timeline->designs[i].text);
    }
    free(timeline->designs);
    free(timeline->inputs);
    free(timeline->game);
    free(timeline->prediction);
    *timeline = (Timeline){0};
}

static void apply_due_inputs(Timeline *timeline)
{
    Game *game = timeline->game;
    while (timeline->applied < timeline->input_count &&
           timeline->inputs[timeline->applied].frame <= game->frame) {
        const Input *input = &timeline->inputs[timeline->applied++];
        switch (input->kind) {
        case INPUT_ACTION:
            game_act(game, timeline_design(timeline), input->action);
            break;
        case INPUT_JUMP:
            game_jump(game, timeline_design(timeline), input->number);
            break;
        case INPUT_DESIGN:
            timeline->version = input->number;
            game_adapt(game, timeline_design(timeline));
            break;
        }
    }
}

void timeline_step(Timeline *timeline)
{
    game_step(timeline->game, timeline_design(timeline));
    apply_due_inputs(timeline);
}

static void step_to(Timeline *timeline, int frame)
{
    while (timeline->game->frame < frame && !game_over(timeline->game))
        timeline_step(timeline);
}

/* Five minutes of play take about a millisecond, so no copies are kept along the way. */
static void play_again_to(Timeline *timeline, int frame)
{
    timeline->applied = timeline->version = 0;
    game_start(timeline->game, timeline_design(timeline), timeline->seed);
    apply_due_inputs(timeline);
    step_to(timeline, frame);
}

void timeline_seek(Timeline *timeline, int frame)
{
    if (frame < timeline->game->frame)
        play_again_to(timeline, frame);
    else
        step_to(timeline, frame);
}

static void add_input(Timeline *timeline, Input input)
{
    timeline->inputs = memory_reserve(timeline->inputs, &timeline->input_capacity,
                                      timeline->input_count + 1, sizeof(Input));
    int place = timeline->input_count++;
    for (; place > 0 && timeline->inputs[place - 1].frame > input.frame; place--)
        timeline->inputs[place] = timeline->inputs[place - 1];
    timeline->inputs[place] = input;

    if (input.frame < timeline->game->frame)
        play_again_to(timeline, timeline->game->frame);
    else
        apply_due_inputs(timeline);
}

/* Four decimals are finer than any screen, and come back from a recording's text unchanged. */
static double coarse(double coordinate)
{
    return round(coordinate * 1e4) / 1e4;
}

void timeline_act(Timeline *timeline, int frame, Action action)
{
    if (action.kind == ACT_NONE)
        return;
    bool is_key = action.kind <= ACT_FIRE;
    bool points = action.kind == ACT_POINT;
    Action kept = {action.kind, is_key ? action.stroke : STROKE_TAP, points ? coarse(action.x) : 0,
                   points ? coarse(action.y) : 0, subframe_of(action.subframe)};
    add_input(timeline, (Input){frame, INPUT_ACTION, .action = kept});
}

void timeline_jump(Timeline *timeline, int frame, int level)
{
    add_input(timeline, (Input){frame, INPUT_JUMP, .number = level});
}

void timeline_change_design(Timeline *timeline, int frame, const Design *design, const char *text)
{
    add_input(timeline, (Input){frame, INPUT_DESIGN, .number = add_design(timeline, design, text)});
}

void timeline_let_bot_act(Timeline *timeline, Bot *bot)
{
    Action actions[BOT_MOST_PRESSES];
    bot_adapt(bot, timeline->game, timeline_design(timeline));
    int count = bot_actions(bot, timeline->game, timeline_design(timeline), actions);
    for (int i = 0; i < count; i++)
        timeline_act(timeline, timeline->game->frame, actions[i]);
}

void timeline_cut(Timeline *timeline)
{
    timeline->input_count = timeline->applied;
}

const Game *timeline_predict(Timeline *timeline, int frame)
{
    const Game *game = timeline->game;
    if (frame <= game->frame || game_over(game))
        return game;
    Timeline ahead = *timeline;
    ahead.game = memcpy(timeline->prediction, game, game_size(timeline_design(timeline)));
    ahead.game->frames_unsettled = frame - game->frame;
    step_to(&ahead, frame);
    ahead.game->frames_unsettled = ahead.game->frame - game->frame;
    return ahead.game;
}
