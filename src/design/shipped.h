/* The files of conf/ that are compiled in. The build generates the list. */
#ifndef RAMPLAB_DESIGN_SHIPPED_H
#define RAMPLAB_DESIGN_SHIPPED_H

typedef struct {
    const char *path; /* under conf/, such as "examples/stars-flow.ini" */
    const unsigned char *text;
} ShippedFile;

/* Ends in a row with no path. */
extern const ShippedFile shipped_files[];

#endif
