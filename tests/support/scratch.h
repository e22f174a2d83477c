/* A temporary folder for one test. Every function here aborts if the system refuses it. */
#ifndef RAMPLAB_TESTS_SCRATCH_H
#define RAMPLAB_TESTS_SCRATCH_H

typedef struct Scratch Scratch;

Scratch *scratch_new(void);

/* Removes the folder and all that is in it. */
void scratch_free(Scratch *scratch);

const char *scratch_folder(const Scratch *scratch);

/* The strings that these return last until scratch_free. */
const char *scratch_path(Scratch *scratch, const char *name);
const char *scratch_write(Scratch *scratch, const char *name, const char *text); /* its path */
const char *scratch_read(Scratch *scratch, const char *name); /* "" if there is no such file */

/* The whole path of the program under test, which lies in the folder that the test starts in. */
const char *program_path(void);

#endif
