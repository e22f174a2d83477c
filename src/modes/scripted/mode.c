#include "base/memory.h"
#include "base/text.h"
#include "modes/scripted/scripted.h"

/* The mode is the design's own, and is finished here, before any copy of the design shares it. */
static void validate(Design *design, const Checker *checker)
{
    ScriptMode *mode = (ScriptMode *)design->mode;
    GameError error = {0};
    mode->code = pool_keep(design->pool, script_read(&mode->script, mode->text, design, &error));
    if (!mode->code) {
        problems_error(checker->problems, (Place){error.file, error.line}, "%s", error.cause);
        return;
    }
    describe_keys(mode, design->pool);
    mode->mode.bot = mode->script.has[SCRIPT_WANTS] ? &scripted_bot : &no_bot;
}

/* A script may pay any points at any time, so no level is ever said to be out of reach. */
static double best_points(const Design *design)
{
    (void)design;
    return 1e6;
}

static int hits_per_spawn(const Levers *levers)
{
    return levers->gap;
}

static MissCause last_miss(const Game *game)
{
    const char *cause = script_field(game)->cause;
    return *cause ? (MissCause){cause, cause} : (MissCause){0};
}

static const Mode every_script = {
    .section = SCRIPT_SECTION,
    .validate = validate,
    .best_points = best_points,
    .hits_per_spawn = hits_per_spawn,

    .field_size = sizeof(ScriptField),
    .zeroed_size = sizeof(ScriptField),
    .start = scripted_start,
    .adapt = scripted_adapt,
    .act = scripted_act,
    .step = scripted_step,
    .population = scripted_population,
    .copy = scripted_copy,
    .inspect = scripted_inspect,

    .draw = scripted_draw,
    .point = scripted_point,
    .read_out = scripted_read_out,
    .last_miss = last_miss,
};

const Mode *script_mode_new(ScriptFile file, Pool *pool)
{
    ScriptMode *scripted = pool_keep(pool, memory_new(1, sizeof *scripted));
    scripted->text = pool_keep(pool, memory_string(file.text ? file.text : ""));
    TEXT_SET(scripted->script.file, "%s", file.label);
    Mode *mode = &scripted->mode;
    *mode = every_script;
    mode->name = pool_keep(pool, memory_string(file.name));
    mode->options = file.options;
    mode->settings_size = file.settings_size;
    mode->script_hash = text_hash(scripted->text);
    mode->controls = scripted->controls;
    mode->goal = scripted->script.goal;
    return mode;
}
