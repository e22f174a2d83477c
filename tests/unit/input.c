/* From a terminal's bytes to keys. */
#include "support/fixtures.h"
#include "support/typist.h"

static void each_spelling_of_a_key_gives_that_key_whole_or_byte_by_byte(void **state)
{
    (void)state;
    static const struct {
        const char *bytes;
        uint32_t key;
    } spellings[] = {
        {ESC "[A", ARROW_UP},
        {ESC "[B", ARROW_DOWN},
        {ESC "[C", ARROW_RIGHT},
        {ESC "[D", ARROW_LEFT},
        {ESC "OA", ARROW_UP},
        {ESC "[1;5D", ARROW_LEFT},
        {ESC "[5~", PAGE_UP},
        {ESC "[6~", PAGE_DOWN},
        {ESC "[H", LINE_START},
        {ESC "[1~", LINE_START},
        {ESC "OF", LINE_END},
        {ESC "[4~", LINE_END},
        {ESC "[Z", BACK_TAB},
        {ESC "[3~", DELETE_KEY},
        {ESC "OM", KEY_RETURN},
        {"\n", KEY_RETURN},
        {"\b", BACKSPACE_KEY},
        {"q", 'q'},
        {"é", U'é'},
        {"日", U'日'},
        {"🙂", U'🙂'},
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        CHECK_KEYS(typed(spellings[i].bytes, 0), spellings[i].key);
        CHECK_KEYS(typed(spellings[i].bytes, 0.02), spellings[i].key);
    }
}

static void the_tail_of_a_split_arrow_is_never_taken_for_letters(void **state)
{
    (void)state;
    Typist typist = typed(ESC, 0.4);
    type_bytes(&typist, "[A", 0);
    CHECK_KEYS(typist, KEY_ESCAPE, ARROW_UP);
    typist = typed(ESC "[", 0);
    let_pass(&typist, 1);
    type_bytes(&typist, "D", 0);
    CHECK_KEYS(typist, ARROW_LEFT);
}

static void a_sequence_that_a_long_stall_splits_is_still_whole(void **state)
{
    (void)state;
    Typist typist = typed(ESC, 3);
    type_bytes(&typist, "[D", 0);
    CHECK_KEYS(typist, KEY_ESCAPE, ARROW_LEFT);
    typist = typed(ESC, 3);
    type_bytes(&typist, "[", 0.1);
    CHECK_KEYS(typist, KEY_ESCAPE, '[');
}

static void a_lone_escape_is_a_key_after_a_short_wait(void **state)
{
    (void)state;
    Typist typist = typed(ESC, 0);
    assert_int_equal(typist.count, 0);
    assert_between(decoder_deadline(&typist.decoder), 0.01, 0.1);
    let_pass(&typist, 0.1);
    assert_true(isinf(decoder_deadline(&typist.decoder)));
    type_bytes(&typist, "q", 0);
    CHECK_KEYS(typist, KEY_ESCAPE, 'q');
    CHECK_KEYS(typed(ESC "[", 5), KEY_ESCAPE, '[');
    CHECK_KEYS(typed(ESC ESC "[A", 0), KEY_ESCAPE, ARROW_UP);
}

static void escape_and_a_bracket_that_were_typed_swallow_nothing(void **state)
{
    (void)state;
    for (const char *opener = "[O]P_"; *opener; opener++) {
        const char keys[] = {KEY_ESCAPE, *opener, '1', 'q', '\0'};
        CHECK_KEYS(typed(keys, 0.1), KEY_ESCAPE, (uint32_t)*opener, '1', 'q');
        CHECK_KEYS(typed(keys, 1), KEY_ESCAPE, (uint32_t)*opener, '1', 'q');
        for (int tenths = 1; tenths < 50; tenths *= 3) {
            Typist typist = typed((char[]){KEY_ESCAPE, *opener, '\0'}, 0);
            let_pass(&typist, tenths / 10.0);
            type_bytes(&typist, "1q", 0.1);
            CHECK_KEYS(typist, KEY_ESCAPE, (uint32_t)*opener, '1', 'q');
        }
    }
}

static void a_reply_just_behind_a_typed_bracket_does_not_take_it(void **state)
{
    (void)state;
    Typist typist = typed(ESC, 1);
    type_bytes(&typist, "[" ESC "[?1;2c", 0);
    CHECK_KEYS(typist, KEY_ESCAPE, '[');
}

static void escape_and_a_key_in_one_packet_are_both_keys(void **state)
{
    (void)state;
    CHECK_KEYS(typed(ESC "q", 0), KEY_ESCAPE, 'q');
    CHECK_KEYS(typed(ESC "\r", 0), KEY_ESCAPE, KEY_RETURN);
    CHECK_KEYS(typed(ESC "é", 0), KEY_ESCAPE, U'é');
    CHECK_KEYS(typed(ESC "]q", 0), KEY_ESCAPE, ']', 'q');
}

static void a_sequence_whose_end_is_lost_wears_off(void **state)
{
    (void)state;
    static const char *const starts[] = {ESC "[1;", ESC "[M ", ESC "]11;rgb", ESC "P>|x"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Typist typist = typed(starts[i], 0);
        let_pass(&typist, 3);
        type_bytes(&typist, "1q", 0.1);
        CHECK_KEYS(typist, '1', 'q');
    }
    Typist typist = typed(ESC "[1;", 0);
    let_pass(&typist, 3);
    type_bytes(&typist, "5D", 0);
    CHECK_KEYS(typist, ARROW_LEFT);
}

static void replies_that_are_strings_are_no_keys(void **state)
{
    (void)state;
    CHECK_KEYS(typed(ESC "]11;rgb:0000/0000/0000" ESC "\\x", 0), 'x');
    CHECK_KEYS(typed(ESC "]10;rgb:ff/ff/ff\ax", 0.02), 'x');
    CHECK_KEYS(typed(ESC "P>|XTerm(379)" ESC "\\" ESC "_Gi=1;OK" ESC "\\x", 0), 'x');
    CHECK_KEYS(typed(ESC "]11;cut" ESC "[A", 0), ARROW_UP);
}

static void answers_are_noted_and_function_keys_are_not_taken_for_them(void **state)
{
    (void)state;
    Typist typist = typed(ESC "[?2026;0$y" ESC "[>41;379;0c" ESC "[1;2R", 0);
    const Reported *reported = &typist.decoder.reported;
    assert_false(reported->synchronises || reported->is_mosh || reported->cursor_column);
    type_bytes(&typist, ESC "[?2026;2$y" ESC "[>1;10;0c" ESC "[2;7R", 0);
    assert_true(reported->synchronises && reported->is_mosh);
    assert_int_equal(reported->cursor_column, 7);
    assert_int_equal(typist.count, 0);
}

static void unknown_and_broken_sequences_are_dropped(void **state)
{
    (void)state;
    CHECK_KEYS(typed(ESC "[15~" ESC "OP" ESC "[[A" ESC "[?1;2c" ESC "[Ix", 0), 'x');
    CHECK_KEYS(typed(ESC "[99999999999999999999999999999999999999999999999999~x", 0), 'x');
    CHECK_KEYS(typed("\xff\x80\xe6\x97x", 0), 'x');
    CHECK_KEYS(typed(ESC "[1;\003", 0), KEY_CONTROL_C);
}

static void a_reply_between_keys_is_no_key(void **state)
{
    (void)state;
    Typist typist = typed("a" ESC "[0nb", 0);
    CHECK_KEYS(typist, 'a', 'b');
    assert_int_equal(typist.decoder.reported.replies, 1);
}

static void pasted_keys_are_marked(void **state)
{
    (void)state;
    Typist typist = typed("a" ESC "[200~q\n" ESC "[201~b", 0);
    CHECK_KEYS(typist, 'a', 'q', KEY_RETURN, 'b');
    for (int i = 0; i < 4; i++)
        assert_int_equal(typist.events[i].pasted, i == 1 || i == 2);
}

static void a_paste_whose_end_is_lost_wears_off(void **state)
{
    (void)state;
    Typist typist = typed(ESC "[200~a", 0);
    let_pass(&typist, 5);
    type_bytes(&typist, "q", 0);
    assert_true(typist.events[0].pasted);
    assert_false(typist.events[1].pasted);
}

static void check_mouse(const char *bytes, Event wanted)
{
    Typist typist = typed(bytes, 0.01);
    assert_int_equal(typist.count, 1);
    assert_int_equal(typist.events[0].kind, wanted.kind);
    assert_int_equal(typist.events[0].key, wanted.key);
    assert_int_equal(typist.events[0].x, wanted.x);
    assert_int_equal(typist.events[0].y, wanted.y);
}

static void mouse_reports_count_cells_from_0(void **state)
{
    (void)state;
    check_mouse(ESC "[<0;300;5M" ESC "[<0;300;5m", (Event){.kind = EVENT_CLICK, .x = 299, .y = 4});
    check_mouse(ESC "[<35;2;3M", (Event){.kind = EVENT_POINTER, .x = 1, .y = 2});
    check_mouse(ESC "[<64;1;1M", (Event){.kind = EVENT_WHEEL, .key = ARROW_UP});
    check_mouse(ESC "[<65;1;1M", (Event){.kind = EVENT_WHEEL, .key = ARROW_DOWN});
    check_mouse(ESC "[M q%", (Event){.kind = EVENT_CLICK, .x = 80, .y = 4});
    check_mouse(ESC "[M \xc8\x85", (Event){.kind = EVENT_CLICK, .x = 167, .y = 100});
    check_mouse(ESC "[<16;1;1M", (Event){.kind = EVENT_CLICK});
}

static void other_buttons_and_a_sideways_wheel_do_nothing(void **state)
{
    (void)state;
    static const int buttons[] = {1, 2, 3, 66, 67, 128, 129, 130, 131, 192};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        char report[32];
        snprintf(report, sizeof report, ESC "[<%d;4;4M", buttons[i]);
        assert_int_equal(typed(report, 0).count, 0);
    }
}

static void control_c_gets_through_after_any_bytes(void **state)
{
    (void)state;
    Random random = {1};
    Typist typist = {0};
    for (int round = 0; round < 20000; round++) {
        for (int i = random_below(&random, 8); i > 0; i--) {
            static const char likely[] = ESC ESC "[[O<M;0~]:u?3";
            int pick = random_below(&random, 19);
            int byte = pick < 15 ? likely[pick] : random_below(&random, 256);
            type_bytes(&typist, (char[]){(char)byte, '\0'}, random_below(&random, 4) ? 0 : 0.1);
        }
        type_bytes(&typist, "\003", 0);
        assert_int_equal(typist.events[typist.count - 1].key, KEY_CONTROL_C);
        typist.count = 0;
    }
}

static void a_terminal_with_the_keyboard_protocol_is_not_mosh(void **state)
{
    (void)state;
    assert_true(typed(ESC "[>1;10;0c", 0).decoder.reported.is_mosh);
    assert_false(typed(ESC "[?31u" ESC "[>1;10;0c", 0).decoder.reported.is_mosh);
    assert_false(typed(ESC "[>1;10;0c" ESC "[?31u", 0).decoder.reported.is_mosh);
    assert_false(typed(ESC "[?0u" ESC "[>1;10;0c", 0).decoder.reported.is_mosh);
}

static void the_endings_of_rxvt_end_a_key(void **state)
{
    (void)state;
    CHECK_KEYS(typed(ESC "[3$q" ESC "[7^y" ESC "[8@ " ESC "[23$y" ESC "[2$1", 0), DELETE_KEY, 'q',
               LINE_START, 'y', LINE_END, ' ', 'y', '1');
}

/* Each follows an Esc. */
static const char *const sequences[] = {
    "[A",
    "OD",
    "[H",
    "[1;5D",
    "[3~",
    "[3$",
    "[15~",
    "[[A",
    "[O",
    "[97;1:3u",
    "[1;1:2C",
    "[0n",
    "[<0;12;5M",
    "[<0;12;5m",
    "[M +%",
    "[?31u",
    "[?2026;2$y",
    "[>1;10;0c",
    "[2;4R",
    "]11;rgb:0/0/0\a",
    "]11;rgb:0/0/0\033\\",
    "P>|XTerm(379)\033\\",
};

static Typist typed_up_to(const char *sequence, int length, double silence)
{
    char head[32];
    snprintf(head, sizeof head, ESC "%.*s", length, sequence);
    Typist typist = typed(head, 0);
    let_pass(&typist, silence);
    return typist;
}

static bool ends_with_keys(const Typist *typist, const uint32_t *keys)
{
    int count = 1 + (keys[1] != 0);
    const Event *last = typist->events + typist->count - count;
    return typist->count >= count && last[0].key == keys[0] &&
           last[count - 1].key == keys[count - 1];
}

static void no_half_of_a_sequence_swallows_a_later_key(void **state)
{
    (void)state;
    static const struct {
        const char *bytes;
        uint32_t keys[2];
    } strokes[] = {
        {"q", {'q'}},
        {" ", {' '}},
        {"a", {'a'}},
        {"]", {']'}},
        {"\r", {KEY_RETURN}},
        {"\177", {BACKSPACE_KEY}},
        {"é", {U'é'}},
        {ESC, {KEY_ESCAPE}},
        {ESC "[D", {ARROW_LEFT}},
        {"pq", {'p', 'q'}},
        {"p" ESC "[?1;2c", {'p'}},
        {"2", {'2'}},
    };
    for (int i = 0; i < COUNT_OF(sequences); i++) {
        for (int length = 0; sequences[i][length]; length++) {
            /* A digit is a fit end for the oldest kind of mouse report. */
            int count = COUNT_OF(strokes) - (sequences[i][1] == 'M' && length == 4);
            for (int j = 0; j < 3 * count; j++) {
                Typist typist = typed_up_to(sequences[i], length, (double[]){0.1, 1, 3}[j % 3]);
                typist.count = 0;
                type_bytes(&typist, strokes[j / 3].bytes, 0);
                let_pass(&typist, 0.1);
                if (!ends_with_keys(&typist, strokes[j / 3].keys))
                    fail_msg("%d bytes of sequence %d swallowed stroke %d", length, i, j / 3);
            }
        }
    }
    Typist typist = typed("\xe6\x97", 0.1);
    type_bytes(&typist, "é\xf0\x9fq", 0.1);
    CHECK_KEYS(typist, U'é', 'q');
}

static void a_sequence_that_is_split_anywhere_gives_what_it_gives_whole(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(sequences); i++) {
        Typist whole = typed_up_to(sequences[i], 30, 1);
        /* With no more than its opener, a string cannot be told from two keys. */
        for (int length = strchr("]P", *sequences[i]) ? 2 : 1; sequences[i][length]; length++) {
            Typist split = typed_up_to(sequences[i], length, 1);
            type_bytes(&split, sequences[i] + length, 0);
            let_pass(&split, 3);
            assert_int_equal(split.count, whole.count);
            assert_int_equal(split.events->kind, whole.events->kind);
            assert_int_equal(split.events->key, whole.events->key);
            assert_int_equal(split.decoder.reported.replies, whole.decoder.reported.replies);
            assert_int_equal(split.decoder.state, AT_REST);
        }
    }
    Typist typist = typed_up_to("[1", 2, 0.5);
    type_bytes(&typist, ";5", 0);
    let_pass(&typist, 0.5);
    type_bytes(&typist, "C", 0);
    CHECK_KEYS(typist, ARROW_RIGHT);
}

static void trying_keys_does_not_prolong_a_paste_whose_end_is_lost(void **state)
{
    (void)state;
    Typist typist = typed(ESC "[200~", 0);
    type_bytes(&typist, "aqqq", 0.9);
    assert_false(typist.events[3].pasted);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(each_spelling_of_a_key_gives_that_key_whole_or_byte_by_byte),
        UNIT_TEST(the_tail_of_a_split_arrow_is_never_taken_for_letters),
        UNIT_TEST(a_sequence_that_a_long_stall_splits_is_still_whole),
        UNIT_TEST(a_lone_escape_is_a_key_after_a_short_wait),
        UNIT_TEST(escape_and_a_bracket_that_were_typed_swallow_nothing),
        UNIT_TEST(a_reply_just_behind_a_typed_bracket_does_not_take_it),
        UNIT_TEST(escape_and_a_key_in_one_packet_are_both_keys),
        UNIT_TEST(a_sequence_whose_end_is_lost_wears_off),
        UNIT_TEST(replies_that_are_strings_are_no_keys),
        UNIT_TEST(answers_are_noted_and_function_keys_are_not_taken_for_them),
        UNIT_TEST(unknown_and_broken_sequences_are_dropped),
        UNIT_TEST(a_reply_between_keys_is_no_key),
        UNIT_TEST(pasted_keys_are_marked),
        UNIT_TEST(a_paste_whose_end_is_lost_wears_off),
        UNIT_TEST(mouse_reports_count_cells_from_0),
        UNIT_TEST(other_buttons_and_a_sideways_wheel_do_nothing),
        UNIT_TEST(control_c_gets_through_after_any_bytes),
        UNIT_TEST(a_terminal_with_the_keyboard_protocol_is_not_mosh),
        UNIT_TEST(the_endings_of_rxvt_end_a_key),
        UNIT_TEST(no_half_of_a_sequence_swallows_a_later_key),
        UNIT_TEST(a_sequence_that_is_split_anywhere_gives_what_it_gives_whole),
        UNIT_TEST(trying_keys_does_not_prolong_a_paste_whose_end_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
