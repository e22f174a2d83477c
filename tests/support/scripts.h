/* Small scripted games for tests, as my.ini and my.lua in the test's folder. */
#ifndef RAMPLAB_TESTS_SUPPORT_SCRIPTS_H
#define RAMPLAB_TESTS_SUPPORT_SCRIPTS_H

/* A test with both a folder of its own and the fixtures. */
#define SCRIPT_TEST(test) cmocka_unit_test_setup_teardown(test, scripts_set_up, scripts_tear_down)
int scripts_set_up(void **state);
int scripts_tear_down(void **state);

/* `lua` starts at line 3, and may replace any function of `game`. `ini` follows [game]. */
void write_script(const char *lua);
void write_game(const char *ini, const char *lua);

#endif
