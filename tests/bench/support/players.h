/* Programs that are being played on 80 x 24 terminals, and what they cost. It reads /proc. */
#ifndef RAMPLAB_TESTS_BENCH_PLAYERS_H
#define RAMPLAB_TESTS_BENCH_PLAYERS_H

#include "support/session.h"

enum { OWN_GAMES = 4, MOST_CONTENDERS = 6, MOST_SESSIONS = 30 };

/* The inside of the field. */
enum { FIELD_LEFT = 1, FIELD_TOP = 3, FIELD_COLUMNS = 46, FIELD_ROWS = 19 };

typedef struct {
    const char *name;
    const char *path;         /* NULL for one of ramplab's games */
    const char *first_screen; /* text that shows once it has started */
    const char *keys_to_play;
    const char *test_keys[2]; /* pressed in turn */
    const char *marker;       /* text that those keys move, show or hide; NULL for any output */
    int most_bytes_a_second;
} Contender;

/* ramplab's games come first. Returns how many are installed, with a note for any that is not. */
int find_contenders(const Contender **found);
const Contender *own_game(int index);

/* At its first screen. */
Session *open_contender(const Contender *contender);

/* In play: the expert bot's, in ramplab. */
Session *play_contender(const Contender *contender);

void run_all_for(Session *const *sessions, int count, double seconds);
void free_all(Session *const *sessions, int count);

/* For each second of a run; NaN where the system does not tell. */
typedef struct {
    double bytes;
    double writes;
    double cpu_seconds;
    double wake_ups;
} Rates;

void measure_all_for(Session *const *sessions, int count, double seconds, Rates *rates);
double peak_megabytes(const Session *session);

/* The median time from a key until the screen shows it. */
double key_milliseconds(const Contender *game);

#endif
