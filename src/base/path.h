/* Where things are. Every `char *` result is a new string that the caller frees. */
#ifndef RAMPLAB_BASE_PATH_H
#define RAMPLAB_BASE_PATH_H

enum { PATH_MOST_LINKS = 8 };

const char *path_name(const char *path);
char *path_folder(const char *path);

/* Where one symbolic link points, or NULL if `path` is no link. */
char *path_link_target(const char *path);
char *path_follow_links(const char *path);

/* Short enough for the screen: relative to the working folder, or starting with "~". */
char *path_for_display(const char *path);

/* Ada and ada are one player, so any spelling of their folder is used. Frees `parent`. */
char *path_player_folder(char *parent, const char *player);

/* The folder of a player's own designs; `player` may be NULL. */
char *path_config_folder(const char *player);
/* The same, for scores and the like. */
char *path_state_folder(const char *player);

/* Frees `folder`, so that it can take what the functions above give. */
char *path_append(char *folder, const char *name);

#endif
