/* Keys as rows: rebinding, hints, other layouts, and keys that are held. */
#include "modes/stars/stars.h"
#include "support/panes.h"

static const char *rebind(TestScreen *screen, const char *text)
{
    Problems problems = {0};
    keymap_parse(&screen->ui->keymap, bytes_of(text), "keymap.conf", &problems);
    return take_messages(&problems);
}

static const char *errors_of(const char *text)
{
    TestScreen *screen = SCREEN("stars");
    const char *errors = rebind(screen, text);
    screen_free(screen);
    return errors;
}

static void a_rebound_key_acts_and_is_shown_everywhere(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    assert_string_equal(
        rebind(screen, "[Game]\r\npause = u, Semicolon\r\nfire=ENTER\n[stars]\nleft = é"), "");
    assert_contains(screen_text(screen), "Enter start");
    assert_contains(screen_text(screen), "é → set the basket");
    screen_type(screen, "Esc");
    assert_contains(screen_text(screen), "é/→ move");
    assert_contains(screen_text(screen), "u pause");
    screen_type(screen, "Space");
    assert_int_equal(screen_play(screen)->state, PLAY_CARD);
    screen_type(screen, "Enter é p");
    assert_int_equal(screen_play(screen)->state, PLAY_RUNNING);
    assert_int_equal(screen_play(screen)->timeline.inputs[0].action.kind, ACT_LEFT);
    screen_type(screen, "Semicolon");
    assert_contains(screen_text(screen), "Enter resume");
    screen_type(screen, "?");
    assert_contains(screen_text(screen), "Enter start, resume, fire");
    screen_free(screen);
}

static void each_fault_is_an_error_at_its_line(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"[stars]\n\nleft = q", "keymap.conf:3: error: ", "the key for quit under [app]"},
        {"[game]\npause = n", "keymap.conf:2: error: ", "the key for new_game"},
        {"[game]\npause = u\nrule = u", "keymap.conf:3: error: ", "the key for pause"},
        {"[game]\npuase = u", "keymap.conf:2: error: ", "did you mean \"pause\"?"},
        {"[gmae]\npause = u", "keymap.conf:1: error: ", "did you mean \"game\"?"},
        {"[game]\npause = F13", "keymap.conf:2: error: ", "is not a key"},
        {"[game]\npause = ;", "keymap.conf:2: error: ", "Semicolon"},
        {"[game]\npause = u\npause = i", "keymap.conf:3: error: ", "given twice"},
        {"pause = u", "keymap.conf:1: error: ", "before any section"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_message(errors_of(cases[i][0]), cases[i][1], cases[i][2]);
    assert_string_equal(errors_of("[game]\npause = n\nnew_game = p\n[curve]\nundo = p"), "");
}

static void the_azerty_example_steers_with_zqsd(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("dodger");
    assert_string_equal(rebind(screen, read_text(source_path("conf/keymap-azerty.conf"))), "");
    screen_type(screen, "Space q d z s");
    for (int i = 0; i < 4; i++)
        assert_int_equal(screen_play(screen)->timeline.inputs[i].action.kind, ACT_LEFT + i);
    screen_type(screen, "! !");
    assert_true(screen->ui->done);
    screen_free(screen);
}

static void the_teacher_s_keys_do_not_limit_a_player_s(void **state)
{
    (void)state;
    assert_string_equal(errors_of("[game]\npause = p Enter\n"), "");
    assert_contains(errors_of("[teach]\nwatch_student = t\n"), "tune");
}

static void no_two_default_keys_clash(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    const Keymap *keymap = &screen->ui->keymap;
    for (const KeyRow *a = keymap->rows; a < keymap->rows + keymap->count; a++) {
        for (const KeyRow *b = keymap->rows; b < keymap->rows + keymap->count; b++) {
            bool same_name = strcmp(a->binding.name, b->binding.name) == 0;
            assert_false(a != b && same_name && a->binding.group == b->binding.group);
            /* The teacher's screen has no game, so its keys take the place of the game's. */
            if (a->binding.group->comes_first && a->binding.group->parent == b->binding.group)
                continue;
            /* The tour has no tabs, so its chapters take their numbers. */
            if (a == b || !group_includes(a->binding.group, b->binding.group) ||
                (a->binding.numbered && b->binding.numbered))
                continue;
            for (const uint32_t *key = a->defaults.keys; *key; key++)
                if (key_list_find(&b->defaults, *key) >= 0)
                    fail_msg("%s and %s share a key", a->binding.name, b->binding.name);
        }
    }
    screen_free(screen);
}

static void caps_lock_and_other_alphabets_still_play(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("dodger");
    screen_type(screen, "Space A в Ц σ");
    for (int i = 0; i < 4; i++)
        assert_int_equal(screen_play(screen)->timeline.inputs[i].action.kind, ACT_LEFT + i);
    screen_send(screen, (Event){.kind = EVENT_KEY, .key = U'ש', .base_key = 'a'});
    assert_int_equal(screen_play(screen)->timeline.input_count, 5);
    screen_type(screen, "ש");
    assert_contains(screen_text(screen), "Switch to a Latin layout");
    screen_send(screen, (Event){.kind = EVENT_KEY, .key = ';'});
    assert_contains(screen_text(screen), "Ctrl-C quits");
    screen_free(screen);
}

static void hints_name_real_keys_in_ascii(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen->ui->terminal.ascii = true;
    screen_type(screen, "Esc");
    assert_contains(screen_text(screen), "Left/Right move");
    assert_contains(screen_text(screen), "q quit");
    screen_free(screen);
}

static double basket_after(TestScreen *screen, uint32_t key, KeyMotion motion)
{
    screen_key(screen, key, motion);
    screen_wait(screen, 0.05);
    double from = stars_state(screen_play(screen)->shown)->basket;
    screen_wait(screen, 0.1);
    return stars_state(screen_play(screen)->shown)->basket - from;
}

static void a_held_key_moves_and_the_later_of_two_wins(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen->ui->terminal.reports_releases = true;
    assert_contains(screen_text(screen), "old ");
    screen_type(screen, "Space");
    assert_true(basket_after(screen, ARROW_LEFT, KEY_PRESSED) < 0);
    assert_true(basket_after(screen, ARROW_RIGHT, KEY_PRESSED) > 0);
    assert_true(basket_after(screen, ARROW_LEFT, KEY_REPEATED) > 0);
    assert_true(basket_after(screen, ARROW_RIGHT, KEY_RELEASED) < 0);
    assert_near(basket_after(screen, ARROW_LEFT, KEY_RELEASED), 0, 0);
    assert_int_equal(screen_play(screen)->timeline.input_count, 4);
    screen_free(screen);
}

static void losing_the_focus_lets_go_and_pauses(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    screen_type(screen, "Space");
    assert_true(basket_after(screen, ARROW_LEFT, KEY_PRESSED) < 0);
    screen_send(screen, (Event){.kind = EVENT_FOCUS_LOST});
    assert_contains(screen_text(screen), "The window lost the focus.");
    screen_type(screen, "Space");
    screen_wait(screen, 1.3);
    assert_near(basket_after(screen, ARROW_UP, KEY_RELEASED), 0, 0);
    /* A key that went down during the count-in is known by its repeats. */
    assert_true(basket_after(screen, ARROW_RIGHT, KEY_REPEATED) > 0);
    screen_free(screen);
}

static void starting_a_game_takes_the_arrows_back_from_the_tuning_pane(void **state)
{
    (void)state;
    TestScreen *screen = SCREEN("stars");
    const Tab *tab = screen_tab(screen);
    screen_type(screen, "t Space");
    assert_true(basket_after(screen, ARROW_RIGHT, KEY_TYPED) > 0);
    assert_false(tab_has_edits(tab));
    assert_contains(screen_text(screen), "The game has the keys");
    screen_type(screen, "t Right");
    assert_true(tab_has_edits(tab));
    screen_free(screen);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_rebound_key_acts_and_is_shown_everywhere),
        SCRATCH_TEST(each_fault_is_an_error_at_its_line),
        SCRATCH_TEST(the_azerty_example_steers_with_zqsd),
        SCRATCH_TEST(the_teacher_s_keys_do_not_limit_a_player_s),
        SCRATCH_TEST(no_two_default_keys_clash),
        SCRATCH_TEST(caps_lock_and_other_alphabets_still_play),
        SCRATCH_TEST(hints_name_real_keys_in_ascii),
        SCRATCH_TEST(a_held_key_moves_and_the_later_of_two_wins),
        SCRATCH_TEST(losing_the_focus_lets_go_and_pauses),
        SCRATCH_TEST(starting_a_game_takes_the_arrows_back_from_the_tuning_pane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
