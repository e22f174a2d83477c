/*
 * The one way in which a command writes a file that the user names. It never destroys what ramplab
 * did not write: a file of another kind is refused, and any other is copied before it is replaced.
 */
#ifndef RAMPLAB_CLI_OUTPUT_FILE_H
#define RAMPLAB_CLI_OUTPUT_FILE_H

#include "cli/arguments.h"

/* Of every flag that `writes`, before the command does any work. */
void check_output_files(const Arguments *arguments, Problems *problems);

/* Frees the bytes, and returns the exit status. */
int write_file(const char *path, Buffer *bytes);

#endif
