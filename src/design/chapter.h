/* A chapter of the tour: a file of steps, each a caption and some changes to a design. */
#ifndef RAMPLAB_DESIGN_CHAPTER_H
#define RAMPLAB_DESIGN_CHAPTER_H

#include "design/edit.h"
#include "engine/design.h"

enum { CHAPTER_MOST_STEPS = 20, TOUR_MOST_CHAPTERS = 30 };

/* What stands beside the game. Those from SHOW_POPULATION on have to be measured. */
typedef enum {
    SHOW_PANELS,
    SHOW_LADDER,
    SHOW_SPEED,
    SHOW_LEVEL,
    SHOW_POPULATION,
    SHOW_POINTS,
    SHOW_LOSSES,
    SHOW_RULES
} Show;

typedef struct {
    char say[OPTION_TEXT_SIZE];
    char ask[OPTION_TEXT_SIZE];
    char design[OPTION_TEXT_SIZE]; /* empty to go on with the last */
    char keys[OPTION_TEXT_SIZE];
    int bot;
    int show;
    double time_scale;
    double skip_seconds;
    int seed; /* 0 for the tour's own */
    Edits edits;
    int line; /* of its heading */
} ChapterStep;

typedef struct {
    char title[OPTION_TEXT_SIZE];
    char *source;
    char *about; /* the comment that its file opens with */
    ChapterStep steps[CHAPTER_MOST_STEPS];
    int step_count;
} Chapter;

typedef struct {
    Chapter *chapters;
    int count;
} Chapters;

extern const Option step_options[];

/*
 * Reads files, and folders of them. With no paths it reads $RAMPLAB_CONF/tour, or else the
 * chapters that are compiled in. The result needs chapters_free even after a failure.
 */
bool chapters_read(Chapters *chapters, char *const *paths, int path_count, Problems *problems);
void chapters_free(Chapters *chapters);

/* The DESIGN argument in force at a step, and the changes made to it so far. The caller frees both.
 */
char *chapter_design_at(const Chapter *chapter, int step, Edits *edits);

#endif
