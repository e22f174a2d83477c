#include "base/maths.h"
#include "base/number.h"
#include "canvas/draw.h"
#include "modes/overlays.h"
#include "modes/scripted/scripted.h"

enum { PRINTED_ROWS = 3, PRINTED_SECONDS = 4, CELL_SHAPE = 2 /* high, for each one wide */ };

static const double miss_seconds = 0.8;

/* The largest part of the area that has the field's shape. */
static Area fit_field(Area area, const Script *script)
{
    double columns_a_row = CELL_SHAPE * script->width / script->height;
    int height = clamp_int(round_int(area.width / columns_a_row), 1, area.height);
    return area_centred(area, clamp_int(round_int(height * columns_a_row), 1, area.width), height);
}

/* The field may be smaller than its box, and a player needs to see where it ends. */
static void draw_edges(Area area, Area field)
{
    int left = field.left - area.left;
    int top = field.top - area.top;
    draw_fill(area_part(area, left - 1, top, 1, field.height), INK_DIM, U'┊');
    draw_fill(area_part(area, left + field.width, top, 1, field.height), INK_DIM, U'┊');
}

static void draw_printout(Area area, const Scene *scene)
{
    const Printout *printout = &scene->game->attachment->printout;
    for (unsigned back = 1; back <= PRINTED_ROWS && back <= printout->count; back++) {
        unsigned place = (printout->count - back) % PRINTOUT_LINES;
        if (game_since(scene->game, scene->design, printout->lines[place].frame) < PRINTED_SECONDS)
            draw_format(area, 0, area.height - (int)back, INK_SKY | REVERSE, " %s ",
                        printout->lines[place].text);
    }
}

/* Calls a function that only reads the game, on a copy. */
static bool call_on_copy(const Game *game, const Design *design, ScriptFunction function,
                         ScriptCall *call, bool guarded)
{
    if (!script_of(design)->has[function] || !machines_copy_play(game, design, FOR_PICTURE))
        return false;
    Machine *machine = machines_of(game)->machines[FOR_PICTURE];
    return machines_note(game, FOR_PICTURE, call,
                         (guarded ? machine_call_guarded : machine_call)(machine, function, call));
}

void scripted_draw(Area area, const Scene *scene)
{
    const Game *game = scene->game;
    const ScriptField *field = script_field(game);
    if (area.width == 0 || area.height == 0)
        return;
    Random random = game_decoration(game, 0);
    ScriptCall call = call_for(game, &random);
    call.area = fit_field(area, script_of(scene->design));
    draw_edges(area, call.area);
    draw_noise(call.area, scene);
    call_on_copy(game, scene->design, SCRIPT_DRAW, &call, false);

    if (is_warming_up(scene))
        draw_warm_up(area, scene, 0, 1, (Sentence){""});
    if (*field->cause &&
        (ended_by_miss(scene) || since_settled(scene, field->last_miss) < miss_seconds))
        draw_cause(area, scene, area.width / 2, min_int(1, area.height - 1));
    draw_printout(area, scene);
}

Action scripted_point(Area area, const Scene *scene, int x, int y)
{
    (void)area;
    (void)x;
    (void)y;
    const Script *script = script_of(scene->design);
    bool has_one_tap = script->action_count == 1 && !script->actions->is_hold;
    return (Action){.kind = has_one_tap ? script->actions->first_key : ACT_NONE};
}

int scripted_population(const Game *game, const Design *design)
{
    Random random = game_decoration(game, 0);
    ScriptCall call = call_for(game, &random);
    call_on_copy(game, design, SCRIPT_COUNT, &call, false);
    return (int)call.count;
}

void scripted_read_out(const Scene *scene, Readout *readout)
{
    const Game *game = scene->game;
    const Design *design = scene->design;
    for (int i = 0; i < design->lever_count; i++) {
        const Option *lever = &design->levers[i].option;
        if (strcmp(lever->name, "spawn") == 0 && script_reads_lever(design, i))
            readout_add_gap(readout, scene);
    }
    if (script_reads_lever(design, 0))
        readout_add_working(readout, "Speed",
                            sentence("%s ×", number_short(game->levers.speed, 2).text),
                            sentence("the base speed"));
    if (script_of(design)->has[SCRIPT_COUNT])
        readout_add(
            readout, "in play",
            (Tally){U'●', INK_YELLOW, scripted_population(game, design), .is_total = false});
    readout_add(readout, "scored",
                (Tally){U'✓', INK_GREEN, game_player(game)->hits, .is_total = true});
    readout_add(readout, "missed",
                (Tally){U'✗', INK_RED, game_player(game)->misses, .is_total = true});
}

void scripted_inspect(const Game *game, const Design *design)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, BOT_SCREEN_COLUMNS, BOT_SCREEN_ROWS);
    Random random = game_decoration(game, 0);
    ScriptCall call = call_for(game, &random);
    call.area = canvas_area(&canvas);
    call.printout = NULL;
    for (ScriptFunction function = SCRIPT_DRAW; function <= SCRIPT_COUNT; function++)
        call_on_copy(game, design, function, &call, true);
    if (!game_error(game))
        machine_check_constants(machines_of(game)->machines[FOR_PLAY], &call);
    canvas_free(&canvas);
}
