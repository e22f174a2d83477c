#include "support/driver.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 40, MOST_TRIES = 15 };

static const double retry_seconds = 2;
static const double deaf_seconds = 0.2;

int fixture_set_up(void **state)
{
    Fixture *fixture = calloc(1, sizeof *fixture);
    if (!fixture)
        return -1;
    fixture->home = scratch_new();
    *state = fixture;
    return 0;
}

int fixture_set_up_paused(void **state)
{
    if (fixture_set_up(state) != 0)
        return -1;
    ((Fixture *)*state)->paused = true;
    return 0;
}

static bool quits_cleanly(Session *session)
{
    if (session_ended(session))
        return true;
    session_signal(session, SIGCONT);
    session_send(session, CONTROL_C);
    if (session_wait_exit(session) == 0)
        return true;
    session_print(session);
    return false;
}

int fixture_tear_down(void **state)
{
    Fixture *fixture = *state;
    int failures = 0;
    for (int i = 0; i < fixture->session_count; i++) {
        failures += !quits_cleanly(fixture->sessions[i]);
        session_free(fixture->sessions[i]);
    }
    scratch_free(fixture->home);
    free(fixture);
    return -failures;
}

Session *launch_with(Fixture *fixture, SessionOptions options)
{
    const char *argv[MOST_ARGUMENTS] = {"./ramplab"};
    for (int i = 0; options.argv && options.argv[i]; i++) {
        assert_true(i + 2 < MOST_ARGUMENTS);
        argv[i + 1] = options.argv[i];
    }
    options.argv = argv;
    options.home = scratch_folder(fixture->home);
    assert_true(fixture->session_count < MOST_SESSIONS);
    return fixture->sessions[fixture->session_count++] = session_start(options);
}

Session *launch(Fixture *fixture, const char *const *arguments)
{
    return launch_with(fixture, (SessionOptions){.argv = arguments});
}

void press(Session *session, const char *key)
{
    session_send(session, key);
    assert_true(session_wait(session, session_input_taken, NULL) || session_ended(session));
}

void type(Session *session, const char *ascii)
{
    for (; *ascii; ascii++)
        press(session, (char[]){*ascii, '\0'});
}

static bool paused_itself(Session *session)
{
    return session_shows(session, "The link stalled.") ||
           session_shows(session, "The program was held up.");
}

typedef struct {
    SessionCondition *condition;
    const void *context;
    double *next_resume;
} Goal;

static bool reached(Session *session, const void *context)
{
    const Goal *goal = context;
    if (goal->condition(session, goal->context))
        return true;
    if (paused_itself(session) && session_clock() >= *goal->next_resume) {
        session_send(session, " ");
        *goal->next_resume = session_clock() + retry_seconds;
    }
    return false;
}

static bool play_until(Session *session, SessionCondition *condition, const void *context)
{
    double next_resume = 0;
    return session_wait(session, reached, &(Goal){condition, context, &next_resume});
}

void await(Session *session, SessionCondition *condition, const void *context)
{
    assert_true(play_until(session, condition, context));
}

static bool shows(Session *session, const void *text)
{
    return session_shows(session, text);
}

static bool lacks(Session *session, const void *text)
{
    return !session_shows(session, text);
}

void see(Session *session, const char *text)
{
    if (!play_until(session, shows, text))
        fail_msg("the screen never showed \"%s\"", text);
}

void see_no(Session *session, const char *text)
{
    if (!play_until(session, lacks, text))
        fail_msg("the screen still shows \"%s\"", text);
}

void see_panels(Session *session)
{
    const char *const *labels = WORDS("Score", "Level", "Gap", "Speed", "Population");
    while (*labels)
        see(session, *labels++);
}

void press_until(Session *session, const char *key, const char *text)
{
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        session_run_for(session, deaf_seconds);
        press(session, key);
        if (session_wait_for(session, retry_seconds, shows, text))
            return;
    }
    session_print(session);
    fail_msg("the key never led to \"%s\"", text);
}

void click_on(Session *session, const char *text)
{
    int x;
    int y;
    see(session, text);
    session_find(session, text, &x, &y);
    session_click(session, x, y);
}

void leave_opening_card(Session *session)
{
    see(session, "How to play");
    press(session, " ");
    see_no(session, "How to play");
}

void pause_game(Session *session)
{
    if (!paused_itself(session))
        press(session, "p");
    assert_true(session_wait_text(session, "Paused"));
}

Session *begin_endless_game(Fixture *fixture, SessionOptions options)
{
    options.argv = WORDS("stars", "--seed", "7", "--set", "game.lives=0", "--set", "game.gap=4",
                         "--set", "stars.gravity=40", "--set", "stars.basket_width=300", "--set",
                         "difficulty.by=seconds", "--set", "level.Shower.from=900", "--set",
                         "level.Storm.from=901", "--set", "level.Meteors.from=902");
    Session *session = launch_with(fixture, options);
    leave_opening_card(session);
    see_at_least(session, "Score ", 1);
    if (fixture->paused)
        pause_game(session);
    return session;
}

int number_after(Session *session, const char *label)
{
    return whole_number_after(session_screen(session), label);
}

typedef struct {
    const char *label;
    int least;
} Threshold;

static bool has_reached(Session *session, const void *context)
{
    const Threshold *threshold = context;
    return number_after(session, threshold->label) >= threshold->least;
}

void see_at_least(Session *session, const char *label, int least)
{
    if (!play_until(session, has_reached, &(Threshold){label, least}))
        fail_msg("\"%s\" never reached %d", label, least);
}

int step_frame(Session *session)
{
    static const char label[] = "Paused at frame ";
    Threshold next = {label, number_after(session, label) + 1};
    press(session, ".");
    assert_true(session_wait(session, has_reached, &next));
    return number_after(session, label);
}

void assert_terminal_restored(Session *session)
{
    SessionModes modes = session_modes(session);
    assert_false(modes.focus_reports || modes.key_releases || modes.frame_held);
    assert_false(modes.termios_changed);
    assert_false(modes.cursor_hidden);
    assert_false(modes.alternate_screen);
    assert_false(modes.mouse);
    assert_false(modes.bracketed_paste);
    assert_int_equal(session_take_stray_input(session), 0);
}
