/*
 * How old the screen is behind OpenSSH on a slow link. A twin of each game, with the same seed
 * and bot, plays on a local terminal and shows what is true now. A second twin plays in
 * ASCII, where things are whole glyphs, as they are once a slow link has shed the finer drawing.
 */
#include <stdlib.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "bench/support/bench.h"
#include "bench/support/players.h"
#include "canvas/draw.h"
#include "lab/statistics.h"
#include "support/remote.h"
#include "support/scratch.h"

enum { SAMPLES = 750, SETTLING_SAMPLES = 100, SESSIONS = 3 * OWN_GAMES };

enum { MOST_SAMPLES_BACK = 150 };

static const double sample_seconds = 0.02;

typedef struct {
    double time;
    uint32_t glyphs[FIELD_ROWS][FIELD_COLUMNS];
} Field;

typedef struct {
    Remote *remote;
    Session *twin;
    Session *ascii_twin;
    Field truth[SETTLING_SAMPLES + SAMPLES];
    Field ascii_truth[SETTLING_SAMPLES + SAMPLES];
    double frame_ages[SAMPLES];
    double cell_ages[SAMPLES];
} Pair;

static void read_field(const Session *session, Field *field)
{
    field->time = clock_seconds();
    for (int y = 0; y < FIELD_ROWS; y++)
        for (int x = 0; x < FIELD_COLUMNS; x++)
            field->glyphs[y][x] = session_cell(session, x + FIELD_LEFT, y + FIELD_TOP).glyph;
}

static bool was_true(const Pair *pair, int then, int x, int y, uint32_t glyph)
{
    /* Many patterns of braille share one stand-in, and would match by chance. */
    bool is_braille = (glyph & ~0xffU) == BRAILLE_BLANK;
    return pair->truth[then].glyphs[y][x] == glyph ||
           (!is_braille &&
            pair->ascii_truth[then].glyphs[y][x] == (unsigned char)ascii_glyph(glyph));
}

/* Blanks are passed over, since a slow link leaves decoration out. So is what no twin ever had. */
static double oldest_cell_age(const Pair *pair, int now)
{
    Field seen;
    read_field(pair->remote->session, &seen);
    int earliest = max_int(0, now - MOST_SAMPLES_BACK);
    int oldest = now;
    for (int y = 0; y < FIELD_ROWS; y++) {
        for (int x = 0; x < FIELD_COLUMNS; x++) {
            int then = now;
            while (then >= earliest && !was_true(pair, then, x, y, seen.glyphs[y][x]))
                then--;
            if (seen.glyphs[y][x] != ' ' && then >= earliest)
                oldest = min_int(oldest, then);
        }
    }
    return pair->truth[now].time - pair->truth[oldest].time;
}

static void take_sample(Pair *pair, int now)
{
    read_field(pair->twin, &pair->truth[now]);
    read_field(pair->ascii_twin, &pair->ascii_truth[now]);
    int sample = now - SETTLING_SAMPLES;
    if (sample < 0)
        return;
    pair->frame_ages[sample] = session_clock() - (double)pair->remote->relay->newest_sent_us / 1e6;
    pair->cell_ages[sample] = oldest_cell_age(pair, now);
}

static Session *start_twin(const Contender *game, const char *flag)
{
    Session *twin = session_start((SessionOptions){
        .argv = WORDS(program_path(), game->name, "--seed", "1", "--set", "game.lives=0", flag),
        .home = bench_folder()});
    if (!session_wait_text(twin, game->first_screen))
        give_up("a game did not start");
    session_run_for(twin, 0.2);
    return twin;
}

static void connect_pair(Pair *pair, const Contender *game)
{
    char *script = format_new("ramplab %s --seed 1 --set game.lives=0", game->name);
    pair->remote = remote_new();
    if (!remote_run(pair->remote, SLOW_BYTES_A_SECOND, SLOW_ROUND_TRIP_MS, script))
        give_up("cannot log in");
    free(script);
    if (!session_wait_text(pair->remote->session, "quit"))
        give_up("a game did not start");
    /* A terminal that is left unread while the next pair connects would look like a slow link. */
    session_run_for(pair->remote->session, 1.5);
    pair->twin = start_twin(game, NULL);
    pair->ascii_twin = start_twin(game, "--ascii");
}

/* `b` starts a bot. The twin's key is held back for as long as the other's is on its way. */
static void start_together(const Pair *pairs, Session *const *sessions)
{
    run_all_for(sessions, SESSIONS, 1);
    for (int i = 0; i < OWN_GAMES; i++)
        session_send(pairs[i].remote->session, "b");
    run_all_for(sessions, SESSIONS, SLOW_ROUND_TRIP_MS / 2000.0 + 0.018);
    for (int i = OWN_GAMES; i < SESSIONS; i++)
        session_send(sessions[i], "b");
}

static void print_ages(double *ages)
{
    const Bound goal = {AT_MOST, 0.5};
    print_cell(median(ages, SAMPLES), 2, goal);
    print_cell(quantile_of_sorted(ages, SAMPLES, 0.95), 2, goal);
}

static void bench_link(void)
{
    const char *obstacle = remote_obstacle();
    if (obstacle) {
        printf("The slow link is left out: %s.\n", obstacle);
        return;
    }
    Pair *pairs = memory_new(OWN_GAMES, sizeof *pairs);
    Session *sessions[SESSIONS];
    for (int i = 0; i < OWN_GAMES; i++) {
        connect_pair(&pairs[i], own_game(i));
        sessions[i] = pairs[i].remote->session;
        sessions[OWN_GAMES + i] = pairs[i].twin;
        sessions[2 * OWN_GAMES + i] = pairs[i].ascii_twin;
    }
    start_together(pairs, sessions);
    for (int now = 0; now < SETTLING_SAMPLES + SAMPLES; now++) {
        run_all_for(sessions, SESSIONS, sample_seconds);
        for (int i = 0; i < OWN_GAMES; i++)
            take_sample(&pairs[i], now);
    }
    print_heading(WORDS("Age in seconds", "Frame, median", "Frame, 95th percentile",
                        "Oldest cell, median", "Oldest cell, 95th percentile"));
    for (int i = 0; i < OWN_GAMES; i++) {
        printf("| %s ", own_game(i)->name);
        print_ages(pairs[i].frame_ages);
        print_ages(pairs[i].cell_ages);
        printf("|\n");
        session_free(pairs[i].twin);
        session_free(pairs[i].ascii_twin);
        remote_free(pairs[i].remote);
    }
    printf("| Goal | ≤ 0.5 | ≤ 0.5 | ≤ 0.5 | ≤ 0.5 |\n");
    free(pairs);
}

int main(void)
{
    bench_start();
    bench_link();
    return 0;
}
