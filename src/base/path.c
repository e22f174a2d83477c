#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_folder(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    return length == 0 ? memory_string(".") : memory_substring(path, length > 1 ? length - 1 : 1);
}

char *path_link_target(const char *path)
{
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target - 1);
    if (length <= 0)
        return NULL;
    target[length] = '\0';
    int folder_length = *target == '/' ? 0 : (int)(path_name(path) - path);
    return format_new("%.*s%s", folder_length, path, target);
}

char *path_follow_links(const char *path)
{
    char *current = memory_string(path);
    char *next;
    for (int hop = 0; hop < PATH_MOST_LINKS && (next = path_link_target(current)); hop++) {
        free(current);
        current = next;
    }
    return current;
}

static const char *home_folder(void)
{
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : ".";
}

static const char *inside(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

/* The text of the path is enough: it works within the folder, where nothing can make a link. */
bool path_is_allowed(const char *path)
{
    const char *folder = getenv(CONFINEMENT_VARIABLE);
    if (!folder)
        return true;
    char *whole = format_new(*path == '/' ? "%s/" : "./%s/", path);
    bool allowed = !strstr(whole, "/../") && (*path != '/' || inside(whole, folder));
    free(whole);
    if (!allowed)
        errno = EACCES;
    return allowed;
}

char *path_for_display(const char *path)
{
    char here[PATH_MAX];
    const char *rest = getcwd(here, sizeof here) ? inside(path, here) : NULL;
    if (rest)
        return memory_string(rest);
    rest = inside(path, home_folder());
    return rest ? format_new("~/%s", rest) : memory_string(path);
}

/* Earlier releases gave some spellings of a name a folder each, which their lengths tell apart. */
char *path_player_folder(char *parent, const char *player)
{
    char *own = NULL;
    DIR *entries = opendir(parent);
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        if (names_same(entry->d_name, player) &&
            (!own || strlen(entry->d_name) == strlen(player))) {
            free(own);
            own = format_new("%s/%s", parent, entry->d_name);
        }
    }
    if (entries)
        closedir(entries);
    own = own ? own : format_new("%s/%s", parent, player);
    free(parent);
    return own;
}

static char *xdg_folder(const char *variable, const char *under_home, const char *player)
{
    const char *base = getenv(variable);
    /* A relative path would scatter files over every working folder; the XDG rules ignore it. */
    char *shared = base && *base == '/' ? format_new("%s/ramplab", base)
                                        : format_new("%s/%s/ramplab", home_folder(), under_home);
    return player ? path_player_folder(path_append(shared, "players"), player) : shared;
}

char *path_config_folder(const char *player)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config", player);
}

char *path_state_folder(const char *player)
{
    return xdg_folder("XDG_STATE_HOME", ".local/state", player);
}

char *path_append(char *folder, const char *name)
{
    char *path = format_new("%s/%s", folder, name);
    free(folder);
    return path;
}
