/* A file that the build compiles into the program. */
#ifndef RAMPLAB_BASE_EMBEDDED_H
#define RAMPLAB_BASE_EMBEDDED_H

/* A list of them ends in a row with no path. */
typedef struct {
    const char *path;
    const unsigned char *text;
} ShippedFile;

#endif
