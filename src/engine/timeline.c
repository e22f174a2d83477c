#include "engine/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static DesignVersion copy_version(const Design *design, const char *text, int number)
{
    return (DesignVersion){design_copy(design), memory_string(text), number};
}

static void free_version(DesignVersion *version)
{
    design_free(version->design);
    free(version->text);
}

void timeline_start(Timeline *timeline, const Design *design, const char *text, uint32_t seed)
{
    *timeline = (Timeline){.seed = seed, .designs[0] = copy_version(design, text, 0)};
    timeline->game = game_new(design, seed);
    timeline->prediction = memory_new(1, game_size(design));
}

Timeline timeline_copy(const Timeline *timeline)
{
    Timeline copy = *timeline;
    for (DesignVersion *kept = copy.designs; kept < copy.designs + COUNT_OF(copy.designs); kept++)
        if (kept->design)
            *kept = copy_version(kept->design, kept->text, kept->number);
    copy.changes = memory_copy(copy.changes, (size_t)copy.change_count * sizeof(Splice));
    copy.change_capacity = copy.change_count;
    for (int i = 0; i < copy.change_count; i++)
        copy.changes[i].added = memory_string(copy.changes[i].added);
    copy.inputs = memory_copy(copy.inputs, (size_t)copy.input_count * sizeof(Input));
    copy.input_capacity = copy.input_count;
    copy.game = game_copy(NULL, copy.game, timeline_design(timeline));
    copy.prediction = memory_new(1, game_size(timeline_design(timeline)));
    return copy;
}

void timeline_free(Timeline *timeline)
{
    for (int i = 0; i < COUNT_OF(timeline->designs); i++)
        free_version(&timeline->designs[i]);
    for (int i = 0; i < timeline->change_count; i++)
        free(timeline->changes[i].added);
    free(timeline->changes);
    free(timeline->inputs);
    game_free(timeline->game);
    game_free(timeline->prediction);
    *timeline = (Timeline){0};
}

/* The place of the latest design at hand that has had no more than `number` changes. */
static int nearest_version(const Timeline *timeline, int number)
{
    const DesignVersion *designs = timeline->designs;
    int nearest = 0;
    for (int i = 1; i < COUNT_OF(timeline->designs); i++)
        if (designs[i].number <= number && designs[i].number > designs[nearest].number)
            nearest = i;
    return nearest;
}

char *timeline_design_text(const Timeline *timeline, int number)
{
    const DesignVersion *nearest = &timeline->designs[nearest_version(timeline, number)];
    char *text = memory_string(nearest->text);
    for (int i = nearest->number; i < number; i++) {
        char *next = splice_apply(timeline->changes[i], text);
        free(text);
        text = next;
    }
    return text;
}

/* Takes over the version, in a place other than that of the one in force, and returns the place. */
static int keep_version(Timeline *timeline, DesignVersion version)
{
    int place = timeline->version == 1 ? 2 : 1;
    free_version(&timeline->designs[place]);
    timeline->designs[place] = version;
    version.design->edition = timeline->designs[0].design->edition;
    return place;
}

static int find_version(Timeline *timeline, int number)
{
    int place = nearest_version(timeline, number);
    if (timeline->designs[place].number == number)
        return place;
    char *text = timeline_design_text(timeline, number);
    Design *design = timeline->read_design(text, timeline->designs[0].design->edition);
    return keep_version(timeline, (DesignVersion){design, text, number});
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
            timeline->version = find_version(timeline, input->number);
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

void timeline_change_design(Timeline *timeline, int frame, const Design *design, const char *text,
                            DesignReader *read_design)
{
    char *latest = timeline_design_text(timeline, timeline->change_count);
    int number = ++timeline->change_count;
    timeline->changes =
        memory_reserve(timeline->changes, &timeline->change_capacity, number, sizeof(Splice));
    timeline->changes[number - 1] = splice_between(latest, text);
    timeline->read_design = read_design;
    free(latest);
    keep_version(timeline, copy_version(design, text, number));
    add_input(timeline, (Input){frame, INPUT_DESIGN, .number = number});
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
    ahead.input_count = ahead.applied;
    while (ahead.input_count < timeline->input_count &&
           ahead.inputs[ahead.input_count].kind != INPUT_DESIGN)
        ahead.input_count++;
    ahead.game = game_copy(timeline->prediction, game, timeline_design(timeline));
    ahead.game->frames_unsettled = frame - game->frame;
    step_to(&ahead, frame);
    ahead.game->frames_unsettled = ahead.game->frame - game->frame;
    return ahead.game;
}
