#include "ui/game/view.h"

#include <math.h>
#include <stdlib.h>

#include "base/file.h"

enum { MOST_MS = 2000 };

static char *lag_path(const char *player)
{
    return path_append(path_state_folder(player), "offset-ms");
}

double extra_lag_read(const char *player)
{
    char *path = lag_path(player);
    Buffer bytes = {0};
    double ms = file_read(path, 1, &bytes, IGNORE_PROBLEMS) ? strtod(buffer_text(&bytes), NULL) : 0;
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
    file_make_folders(folder, FILE_PRIVATE);
    bool ok = file_replace(path, &bytes, problems);
    buffer_free(&bytes);
    free(folder);
    free(path);
    return ok;
}
