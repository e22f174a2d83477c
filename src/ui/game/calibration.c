#include "ui/game/calibration.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/number.h"
#include "base/path.h"
#include "canvas/label.h"
#include "canvas/widgets.h"
#include "lab/statistics.h"

enum { CARD_COLUMNS = 50, CELLS_A_BEAT = 20, LINE_COLUMN = 6, MOST_MS = 2000 };

static const double beat_seconds = 1;

/* Lag is never much below zero, so a tap belongs to the next beat only this close to it. */
static const double earliest_seconds = 0.25;

bool calibration_tap(Calibration *calibration, double now)
{
    double lag =
        fmod(now - calibration->started + earliest_seconds, beat_seconds) - earliest_seconds;
    calibration->lags[calibration->taps++] = lag;
    return calibration->taps == CALIBRATION_TAPS;
}

double calibration_result(Calibration *calibration)
{
    qsort(calibration->lags, (size_t)calibration->taps, sizeof(double), compare_doubles);
    return quantile_of_sorted(calibration->lags, calibration->taps, 0.5);
}

void calibration_draw(const Calibration *calibration, Area area, double now)
{
    draw_clear(area);
    Area card = draw_card(area, CARD_COLUMNS, 7, INK_SKY, "Calibrate");
    draw_hints(card, 0, 0, "Tap [Space] as each note meets the line.");
    draw_fill(area_part(card, LINE_COLUMN, 2, 1, 3), BOLD, U'┃');
    int travelled =
        (int)(fmod(now - calibration->started, beat_seconds) / beat_seconds * CELLS_A_BEAT);
    for (int x = LINE_COLUMN - travelled; x < card.width; x += CELLS_A_BEAT)
        draw_moving_block(area_part(card, x, 3, 2, 1), INK_YELLOW);
    draw_format(card, 0, 6, INK_PLAIN, "Tap %d of %d", calibration->taps + 1, CALIBRATION_TAPS);
    draw_hints(card, 18, 6, "[Del] forget it   [Esc] cancel");
}

static char *lag_path(const char *player)
{
    char *folder = path_state_folder(player);
    char *path = format_new("%s/offset-ms", folder);
    free(folder);
    return path;
}

double extra_lag_read(const char *player)
{
    char *path = lag_path(player);
    Buffer bytes = {0};
    Problems ignored = {0};
    double ms = file_read(path, 1, &bytes, &ignored) ? strtod(buffer_text(&bytes), NULL) : 0;
    problems_free(&ignored);
    buffer_free(&bytes);
    free(path);
    return fabs(ms) <= MOST_MS ? ms / 1000 : 0;
}

bool extra_lag_write(const char *player, double seconds, Problems *problems)
{
    char *path = lag_path(player);
    char *folder = path_folder(path);
    Buffer bytes = {0};
    buffer_printf(&bytes, "%s\n", number_short(seconds * 1000, 0).text);
    file_make_folders(folder);
    bool ok = file_replace(path, &bytes, problems);
    buffer_free(&bytes);
    free(folder);
    free(path);
    return ok;
}
