#include "modes/overlays.h"

#include "base/maths.h"
#include "base/memory.h"

enum { CELLS_PER_SPARK = 28, SPARK_ITEMS = 1 << 20 };

static const double spark_seconds = 1.1;

void draw_noise(Area area, const Scene *scene)
{
    static const uint32_t marks[] = {'\'', '`', ',', '~', ';'};
    if (scene->lean)
        return;
    int count = round_int(scene->game->levers.noise * area.width * area.height / CELLS_PER_SPARK);
    double now = game_since(scene->game, scene->design, 0) / spark_seconds;
    for (int i = 0; i < count; i++) {
        /* Each spark moves on at its own moment, so that they twinkle and do not strobe. */
        int life = (int)fmod(now + i * 0.618, 1000);
        Random random = game_decoration(scene->game, SPARK_ITEMS + life * 4096 + i);
        int x = random_below(&random, area.width);
        int y = random_below(&random, area.height);
        Ink ink = chart_ink(random_below(&random, INK_COUNT));
        draw_glyph(area, x, y, ink, marks[random_below(&random, COUNT_OF(marks))]);
    }
}
