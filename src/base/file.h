/* Reading files within a limit, and writing them so that a failure loses nothing. */
#ifndef RAMPLAB_BASE_FILE_H
#define RAMPLAB_BASE_FILE_H

#include "base/buffer.h"
#include "base/problems.h"

typedef void ChunkTaker(void *context, const char *bytes, size_t count);

/* These three refuse more than `megabytes`. */
bool file_read(const char *path, int megabytes, Buffer *bytes, Problems *problems);
bool file_read_open(int fd, const char *name, int megabytes, Buffer *bytes, Problems *problems);
bool file_stream(const char *path, int megabytes, ChunkTaker *take, void *context,
                 Problems *problems);

/*
 * For a file that anyone may have left in a folder: it follows no link and waits on no pipe. It
 * reads up to `most_bytes`, and returns why it could not, or NULL.
 */
const char *file_read_regular(const char *path, int most_bytes, Buffer *bytes);

/*
 * Replaces the file in one step, keeping its permissions and any symbolic link to it. After
 * a failure or a crash the old file is whole. A pipe, a device or /dev/stdout is just written to.
 */
bool file_replace(const char *path, const Buffer *bytes, Problems *problems);

/* Whether file_replace could begin, so that a long run need not be wasted. */
bool file_check_writable(const char *path, Problems *problems);

/* A shared file is for all to read, whatever the umask, and its writer does not wait for the disk.
 */
typedef enum { FILE_USUAL, FILE_PRIVATE, FILE_SHARED } FileUse;

/*
 * These two write a file whole or not at all, follow no link, and leave a failure's cause in errno.
 * file_create gives EEXIST if the name is taken, so of several writers at once only one gets it.
 */
bool file_create(const char *path, const Buffer *bytes, FileUse use);
bool file_share(const char *path, const Buffer *bytes); /* replaces whatever has the name */

/* The open descriptor that a path such as /dev/stdout or /dev/fd/3 stands for, or -1. */
int file_descriptor_named(const char *path);

/* These three leave the cause in errno. */
bool file_folder_is_writable(const char *folder);
bool file_write_all(int fd, const char *bytes, size_t count);
bool file_make_folders(const char *path, FileUse use); /* as mkdir -p */

/* Lists the error "cannot ACTION this file", with its cause, and returns false. */
bool file_report_errno(const char *path, const char *action, Problems *problems);

bool file_exists(const char *path);
bool file_is_regular(const char *path); /* or a link to one that is */
bool file_is_special(const char *path); /* it is there, and is a folder, a pipe or a device */

/* Whether two paths lead to one file that exists. */
bool file_is_same(const char *a, const char *b);

/* The names in a folder that end in `suffix`, sorted, then NULL. NULL if it cannot be read. */
char **file_list(const char *folder, const char *suffix);
void file_list_free(char **names);

/* file_output.c: a pipe, a device or a file that is not there holds nothing. */
bool file_read_old(const char *path, Buffer *old, Problems *problems);

/* As file_replace, once a copy of what the file held is in the state folder. A note says where. */
bool file_write_output(const char *path, const Buffer *bytes,
                       bool (*is_worthless)(const Buffer *old), Problems *problems);

/* path.c: where things are. Every `char *` result is a new string that the caller frees. */
enum { PATH_MOST_LINKS = 8 };

/*
 * A host confines each student's process to one folder, which this variable names. Every function
 * above then refuses a path that leads anywhere else, with EACCES.
 */
#define CONFINEMENT_VARIABLE "RAMPLAB_CONFINED_TO"
bool path_is_allowed(const char *path);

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
