/* A file that the build compiles into the program. */
#ifndef RAMPLAB_BASE_EMBEDDED_H
#define RAMPLAB_BASE_EMBEDDED_H

/* A list of them ends in a row with no path. */
typedef struct {
    const char *path;
    const unsigned char *text;
} ShippedFile;

/* The text of the first that has this name, in any folder; or NULL. */
const char *embedded_text(const ShippedFile *files, const char *name);

#endif
