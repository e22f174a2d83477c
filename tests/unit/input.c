/* From a terminal's bytes to keys. */
#include "term/input.h"
#include "support/fixtures.h"

#define ESC "\033"

typedef struct {
    Decoder decoder;
    double now;
    Event events[32];
    int count;
} Keyboard;

static void keep(Keyboard *keyboard, Event event)
{
    assert_true(keyboard->count < COUNT_OF(keyboard->events));
    if (event.kind != EVENT_NONE)
        keyboard->events[keyboard->count++] = event;
}

static void let_pass(Keyboard *keyboard, double seconds)
{
    keyboard->now += seconds;
    keep(keyboard, decoder_expire(&keyboard->decoder, keyboard->now));
}

/* With `seconds` after each byte. */
static void type(Keyboard *keyboard, const char *bytes, double seconds)
{
    for (; *bytes; bytes++) {
        keep(keyboard, decoder_feed(&keyboard->decoder, (unsigned char)*bytes, keyboard->now));
        let_pass(keyboard, seconds);
    }
}

static Keyboard typed(const char *bytes, double seconds)
{
    Keyboard keyboard = {0};
    type(&keyboard, bytes, seconds);
    return keyboard;
}

/* `keys` ends in 0. */
static void check_keys(Keyboard keyboard, const uint32_t *keys)
{
    int count = 0;
    for (; keys[count]; count++) {
        assert_int_equal(keyboard.events[count].kind, EVENT_KEY);
        assert_int_equal(keyboard.events[count].key, keys[count]);
    }
    assert_int_equal(keyboard.count, count);
}

#define CHECK_KEYS(keyboard, ...) check_keys(keyboard, (const uint32_t[]){__VA_ARGS__, 0})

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
    CHECK_KEYS(typed(ESC "[A", 0.4), KEY_ESCAPE, ARROW_UP);
    Keyboard keyboard = typed(ESC "[", 0);
    let_pass(&keyboard, 1);
    type(&keyboard, "D", 0);
    CHECK_KEYS(keyboard, ARROW_LEFT);
}

static void a_sequence_that_a_long_stall_splits_is_still_whole(void **state)
{
    (void)state;
    Keyboard keyboard = typed(ESC, 3);
    type(&keyboard, "[D", 0);
    CHECK_KEYS(keyboard, KEY_ESCAPE, ARROW_LEFT);
    keyboard = typed(ESC, 3);
    type(&keyboard, "[", 0.1);
    CHECK_KEYS(keyboard, KEY_ESCAPE, '[');
}

static void a_lone_escape_is_a_key_after_a_short_wait(void **state)
{
    (void)state;
    Keyboard keyboard = typed(ESC, 0);
    assert_int_equal(keyboard.count, 0);
    assert_between(decoder_deadline(&keyboard.decoder), 0.01, 0.1);
    let_pass(&keyboard, 0.1);
    assert_true(isinf(decoder_deadline(&keyboard.decoder)));
    type(&keyboard, "q", 0);
    CHECK_KEYS(keyboard, KEY_ESCAPE, 'q');
    CHECK_KEYS(typed(ESC "[", 5), KEY_ESCAPE, '[');
    CHECK_KEYS(typed(ESC ESC "[A", 0), KEY_ESCAPE, ARROW_UP);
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
    Keyboard keyboard = typed("a" ESC "[0nb", 0);
    assert_int_equal(keyboard.count, 3);
    assert_int_equal(keyboard.events[1].kind, EVENT_REPLY);
    assert_int_equal(keyboard.events[2].key, 'b');
}

static void pasted_keys_are_marked(void **state)
{
    (void)state;
    Keyboard keyboard = typed("a" ESC "[200~q\n" ESC "[201~b", 0);
    CHECK_KEYS(keyboard, 'a', 'q', KEY_RETURN, 'b');
    for (int i = 0; i < 4; i++)
        assert_int_equal(keyboard.events[i].pasted, i == 1 || i == 2);
}

static void a_paste_whose_end_is_lost_wears_off(void **state)
{
    (void)state;
    Keyboard keyboard = typed(ESC "[200~a", 0);
    let_pass(&keyboard, 5);
    type(&keyboard, "q", 0);
    assert_true(keyboard.events[0].pasted);
    assert_false(keyboard.events[1].pasted);
}

static void check_mouse(const char *bytes, Event wanted)
{
    Keyboard keyboard = typed(bytes, 0.01);
    assert_int_equal(keyboard.count, 1);
    assert_int_equal(keyboard.events[0].kind, wanted.kind);
    assert_int_equal(keyboard.events[0].key, wanted.key);
    assert_int_equal(keyboard.events[0].x, wanted.x);
    assert_int_equal(keyboard.events[0].y, wanted.y);
}

static void mouse_reports_count_cells_from_0(void **state)
{
    (void)state;
    check_mouse(ESC "[<0;300;5M" ESC "[<0;300;5m", (Event){.kind = EVENT_CLICK, .x = 299, .y = 4});
    check_mouse(ESC "[<35;2;3M", (Event){.kind = EVENT_POINTER, .x = 1, .y = 2});
    check_mouse(ESC "[<64;1;1M", (Event){.kind = EVENT_WHEEL, .key = ARROW_UP});
    check_mouse(ESC "[<65;1;1M", (Event){.kind = EVENT_WHEEL, .key = ARROW_DOWN});
    check_mouse(ESC "[M q%", (Event){.kind = EVENT_CLICK, .x = 80, .y = 4});
    assert_int_equal(typed(ESC "[<2;4;4M", 0).count, 0);
}

static void control_c_gets_through_after_any_bytes(void **state)
{
    (void)state;
    Random random = {1};
    Decoder decoder = {0};
    for (int round = 0; round < 20000; round++) {
        for (int i = random_below(&random, 8); i > 0; i--) {
            static const char likely[] = ESC ESC "[[O<M;0~";
            int pick = random_below(&random, 14);
            int byte = pick < 10 ? likely[pick] : random_below(&random, 256);
            decoder_feed(&decoder, (unsigned char)byte, 0);
        }
        assert_int_equal(decoder_feed(&decoder, KEY_CONTROL_C, 0).key, KEY_CONTROL_C);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(each_spelling_of_a_key_gives_that_key_whole_or_byte_by_byte),
        UNIT_TEST(the_tail_of_a_split_arrow_is_never_taken_for_letters),
        UNIT_TEST(a_sequence_that_a_long_stall_splits_is_still_whole),
        UNIT_TEST(a_lone_escape_is_a_key_after_a_short_wait),
        UNIT_TEST(unknown_and_broken_sequences_are_dropped),
        UNIT_TEST(a_reply_between_keys_is_no_key),
        UNIT_TEST(pasted_keys_are_marked),
        UNIT_TEST(a_paste_whose_end_is_lost_wears_off),
        UNIT_TEST(mouse_reports_count_cells_from_0),
        UNIT_TEST(control_c_gets_through_after_any_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
