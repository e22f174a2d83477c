#include "engine/mode.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"

const Control direction_controls[] = {
    {"left", "← a h", ACT_LEFT},
    {"right", "→ d l", ACT_RIGHT},
    {"up", "↑ w k", ACT_UP},
    {"down", "↓ s j", ACT_DOWN},
    {0},
};

Scene scene_of(const Game *game, const Design *design)
{
    Scene scene = {game, design, .key_names[ACT_FIRE] = "Space"};
    for (const Control *control = design->mode->controls; control->name; control++)
        TEXT_SET(scene.key_names[control->action], "%.*s", (int)strcspn(control->keys, " "),
                 control->keys);
    return scene;
}

Working *readout_add_working(Readout *readout, const char *label, Sentence figure, Sentence note)
{
    readout->workings[readout->working_count] = (Working){label, figure, note};
    return &readout->workings[readout->working_count++];
}

Working *readout_add_gap(Readout *readout, const Scene *scene)
{
    const Levers *levers = &scene->game->levers;
    const GameSettings *settings = &scene->design->game;
    return readout_add_working(readout, "Gap",
                               sentence("%d = %s ÷ %s", levers->gap,
                                        number_short(settings->gap, 2).text,
                                        number_short(levers->spawn, 2).text),
                               sentence("frames (%.2f s)", (double)levers->gap / settings->fps));
}

void readout_add(Readout *readout, const char *label, Tally tally)
{
    TEXT_SET(tally.label, "%s", label);
    if (readout->tally_count < MOST_TALLIES)
        readout->tallies[readout->tally_count++] = tally;
}
