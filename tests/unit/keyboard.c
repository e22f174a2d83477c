/* The kitty keyboard protocol, and the keys that count as a flood. */
#include "support/fixtures.h"
#include "support/typist.h"
#include "term/input.h"

#define CSI ESC "["

static Typist in_kitty(const char *bytes)
{
    Typist typist = typed(CSI "?31u", 0);
    type_bytes(&typist, bytes, 0);
    return typist;
}

static void check_event(Event event, uint32_t key, uint32_t base_key, KeyMotion motion)
{
    assert_int_equal(event.kind, EVENT_KEY);
    assert_int_equal(event.key, key);
    assert_int_equal(event.base_key, base_key);
    assert_int_equal(event.motion, motion);
    assert_false(event.pasted);
}

static void a_release_is_the_key_that_was_pressed_whatever_has_changed(void **state)
{
    (void)state;
    static const struct {
        const char *bytes;
        uint32_t key;
        uint32_t base_key;
    } strokes[] = {
        {CSI "D" CSI "1;1:2D" CSI "1;1:3D", ARROW_LEFT, ARROW_LEFT},
        {CSI "5~" CSI "5;1:2~" CSI "5;5:3~", PAGE_UP, PAGE_UP},
        {CSI "97;129;97u" CSI "97;129:2;97u" CSI "97;129:3u", 'a', 'a'},
        {CSI "97;;97u" CSI "97:65;2:2;65u" CSI "97;7:3u", 'a', 'a'},
        {CSI "47:63;130;63u" CSI "47;129:2;47u" CSI "47;129:3u", '?', '/'},
        {CSI "97;65;65u" CSI "97;65:2;65u" CSI "97;1:3u", 'A', 'a'},
        {CSI "1092::97;;1092u" CSI "1092::97;1:2;1092u" CSI "97;1:3u", U'ф', 'a'},
        {CSI "113::97;;113u" CSI "113::97;1:2;113u" CSI "113::97;1:3u", 'q', 'a'},
        {CSI "57403;129;52u" CSI "57403;129:2;52u" CSI "57417;130:3u", '4', '4'},
        {CSI "9;2u" CSI "9;2:2u" CSI "9;1:3u", BACK_TAB, KEY_TAB},
    };
    for (int i = 0; i < COUNT_OF(strokes); i++) {
        Typist typist = in_kitty(strokes[i].bytes);
        assert_int_equal(typist.count, 3);
        check_event(typist.events[0], strokes[i].key, strokes[i].base_key, KEY_PRESSED);
        check_event(typist.events[1], strokes[i].key, strokes[i].base_key, KEY_REPEATED);
        check_event(typist.events[2], strokes[i].key, strokes[i].base_key, KEY_RELEASED);
    }
}

static void each_key_is_what_a_plain_terminal_gives(void **state)
{
    (void)state;
    CHECK_KEYS(in_kitty(CSI "99;5u" CSI "122;5u" CSI "108;133u" CSI "117;69u"), KEY_CONTROL_C,
               KEY_CONTROL_Z, KEY_CONTROL_L, KEY_CONTROL_U);
    CHECK_KEYS(in_kitty(CSI "1089::99;5u"), KEY_CONTROL_C);
    CHECK_KEYS(in_kitty(CSI "27u" CSI "13u" CSI "9u" CSI "127u" CSI "32;;32u" CSI "104;5u"),
               KEY_ESCAPE, KEY_RETURN, KEY_TAB, BACKSPACE_KEY, ' ', BACKSPACE_KEY);
    CHECK_KEYS(in_kitty(CSI "57414u" CSI "57417u" CSI "57413u" CSI "57400;129u" CSI "57426u"),
               KEY_RETURN, ARROW_LEFT, '+', '1', DELETE_KEY);
    /* AltGr, and then a terminal that sends no text. */
    CHECK_KEYS(in_kitty(CSI "40::53;;91u" CSI "47:63;2u" CSI "97;65u"), '[', '?', 'A');
}

static void text_from_an_input_method_is_typed(void **state)
{
    (void)state;
    Typist typist = in_kitty(CSI "0;;26085:26412ué");
    CHECK_KEYS(typist, U'日', U'本', U'é');
    for (int i = 0; i < typist.count; i++)
        assert_int_equal(typist.events[i].motion, KEY_TYPED);
}

static void modifiers_shortcuts_and_stray_releases_give_nothing(void **state)
{
    (void)state;
    assert_int_equal(in_kitty(CSI "57442;5u" CSI "57442;1:3u" CSI "57441;2u" CSI "57358u").count,
                     0);
    assert_int_equal(in_kitty(CSI "9;3u" CSI "9;1:3u" CSI "113;9u" CSI "49;5u").count, 0);
    assert_int_equal(in_kitty(CSI "13;1:3u" CSI "P" CSI "13~" CSI "1;1:3Q").count, 0);
}

static void without_the_flags_for_releases_keys_are_typed(void **state)
{
    (void)state;
    Typist typist = typed(CSI "?1u" CSI "27u" CSI "D" CSI "D", 0);
    CHECK_KEYS(typist, KEY_ESCAPE, ARROW_LEFT, ARROW_LEFT);
    for (int i = 0; i < typist.count; i++)
        assert_int_equal(typist.events[i].motion, KEY_TYPED);
}

static void losing_focus_lets_go_and_a_key_still_held_is_pressed_again(void **state)
{
    (void)state;
    Typist typist = in_kitty(CSI "D" CSI "O" CSI "I" CSI "1;1:2D");
    assert_int_equal(typist.count, 4);
    check_event(typist.events[1], ARROW_LEFT, ARROW_LEFT, KEY_RELEASED);
    assert_int_equal(typist.events[2].kind, EVENT_FOCUS_LOST);
    check_event(typist.events[3], ARROW_LEFT, ARROW_LEFT, KEY_PRESSED);
}

static void every_press_gets_one_release_whatever_is_lost(void **state)
{
    (void)state;
    Random random = {1};
    Typist typist = in_kitty("");
    int held[128] = {0};
    for (int round = 0; round <= 5000; round++) {
        char report[64] = CSI "O";
        if (round < 5000)
            snprintf(report, sizeof report, CSI "%d;%d:%du", 'a' + random_below(&random, 26),
                     1 + random_below(&random, 8), 1 + random_below(&random, 3));
        typist.count = 0;
        type_bytes(&typist, report, 0);
        for (const Event *event = typist.events; event < typist.events + typist.count; event++) {
            held[event->key] += (event->motion == KEY_PRESSED) - (event->motion == KEY_RELEASED);
            assert_true(held[event->key] >= (event->motion == KEY_REPEATED));
        }
    }
    for (int key = 0; key < COUNT_OF(held); key++)
        assert_int_equal(held[key], 0);
}

static const EventQueue *read_at_once(const char *first, const char *repeated, const char *last)
{
    static EventQueue queue;
    Typist typist = in_kitty(first);
    for (int i = 0; i < 20; i++)
        type_bytes(&typist, repeated, 0);
    type_bytes(&typist, last, 0);
    memcpy(queue.events, typist.events, sizeof typist.events);
    queue.count = typist.count;
    flood_mark(&(double){0}, &queue, 1);
    return &queue;
}

static void repeats_and_releases_make_no_flood(void **state)
{
    (void)state;
    const EventQueue *queue = read_at_once(CSI "D", CSI "1;1:2D", CSI "1;1:3D");
    assert_int_equal(queue->count, 22);
    for (int i = 0; i < queue->count; i++)
        assert_false(queue->events[i].pasted);
}

static void a_flood_keeps_its_releases_and_a_last_control_c(void **state)
{
    (void)state;
    const EventQueue *queue = read_at_once("", CSI "D" CSI "1;1:3D", CSI "99;5u" CSI "99;5:3u");
    assert_int_equal(queue->count, 43);
    for (int i = 0; i < 42; i++)
        assert_int_equal(queue->events[i].pasted, i < 40 && i % 2 == 0);
    assert_int_equal(queue->events[42].kind, EVENT_AWAY);
}

static void a_paste_marks_presses_and_never_releases(void **state)
{
    (void)state;
    Typist typist = in_kitty(CSI "D" CSI "200~" CSI "1;1:3D" CSI "A" CSI "201~");
    check_event(typist.events[1], ARROW_LEFT, ARROW_LEFT, KEY_RELEASED);
    assert_true(typist.events[2].pasted);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(a_release_is_the_key_that_was_pressed_whatever_has_changed),
        UNIT_TEST(each_key_is_what_a_plain_terminal_gives),
        UNIT_TEST(text_from_an_input_method_is_typed),
        UNIT_TEST(modifiers_shortcuts_and_stray_releases_give_nothing),
        UNIT_TEST(without_the_flags_for_releases_keys_are_typed),
        UNIT_TEST(losing_focus_lets_go_and_a_key_still_held_is_pressed_again),
        UNIT_TEST(every_press_gets_one_release_whatever_is_lost),
        UNIT_TEST(repeats_and_releases_make_no_flood),
        UNIT_TEST(a_flood_keeps_its_releases_and_a_last_control_c),
        UNIT_TEST(a_paste_marks_presses_and_never_releases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
