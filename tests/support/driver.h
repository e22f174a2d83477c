/* What a person does with ramplab, as steps that fail the cmocka test if they come to nothing. */
#ifndef RAMPLAB_TESTS_DRIVER_H
#define RAMPLAB_TESTS_DRIVER_H

#include "support/assertions.h"
#include "support/scratch.h"
#include "support/session.h"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define END "\033[F"
#define ESCAPE "\033"
#define ENTER "\r"
#define BACKSPACE "\177"
#define CONTROL_C "\003"
#define CONTROL_L "\014"
#define CONTROL_Z "\032"

enum { MOST_SESSIONS = 8 };

/* A test's state. */
typedef struct {
    Scratch *home;
    Session *sessions[MOST_SESSIONS];
    int session_count;
    bool paused;     /* which of its two runs a test under IN_PLAY_AND_PAUSED is on */
    const char *env; /* likewise, a setting that differs between runs; NULL for none */
} Fixture;

int fixture_set_up(void **state);
int fixture_set_up_paused(void **state);

/* Quits whatever still runs, and fails unless that goes well. */
int fixture_tear_down(void **state);

#define TEST_AS(label, name, set_up)                                                               \
    ((struct CMUnitTest){label, name, set_up, fixture_tear_down, NULL})
#define TEST(name) TEST_AS(#name, name, fixture_set_up)
#define IN_PLAY_AND_PAUSED(name) TEST(name), TEST_AS(#name "_paused", name, fixture_set_up_paused)

/* Starts ramplab. `options.argv` holds only its arguments. */
Session *launch_with(Fixture *fixture, SessionOptions options);
Session *launch(Fixture *fixture, const char *const *arguments);

/* Leaves the opening card. */
void leave_opening_card(Session *session);
void pause_game(Session *session);

/* Starts a game of stars that never ends, and pauses it if the fixture says so. */
Session *begin_endless_game(Fixture *fixture, SessionOptions options);

/* Each key is read before the next is sent, since a burst would count as a paste. */
void press(Session *session, const char *key);
void type(Session *session, const char *ascii);

/* These resume a game that has paused itself because the machine is busy. */
void await(Session *session, SessionCondition *condition, const void *context);
void see(Session *session, const char *text);
void see_no(Session *session, const char *text);
void see_panels(Session *session);

/* For a key that the game ignores just after the screen has changed. */
void press_until(Session *session, const char *key, const char *text);
void click_on(Session *session, const char *text);

/* Steps one frame, and returns its number. */
int step_frame(Session *session);

/* The whole number that follows `label` on the screen, or -1. */
int number_after(Session *session, const char *label);
void see_at_least(Session *session, const char *label, int least);

void assert_terminal_restored(Session *session);

#endif
