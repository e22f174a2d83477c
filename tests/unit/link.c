/* Pacing frames to a link, which is simulated here with its clock. */
#include "term/link.h"
#include "support/fixtures.h"

enum { FIRST_SCREEN_BYTES = 2500, FRAME_BYTES = 400, PROBE_BYTES = 4, BUDGET = 4000, FPS = 30 };

static const double tick_seconds = 0.001;

/* A pipe that buffers without limit, as SSH does, and a game that always has a new frame. */
typedef struct {
    Link link;
    double now;
    double rate; /* bytes a second */
    double round_trip;
    bool silent;       /* the terminal answers no probes */
    double busy_until; /* when the last byte written will have left */
    double replies[LINK_MOST_PROBES];
    int probes;
    int answered;
    double next_frame;
    int frame_bytes;
} Wire;

typedef struct {
    double frames_a_second;
    double bytes_a_second;
    double oldest_frame; /* seconds from drawing it to seeing it */
} Traffic;

/* Returns when the bytes reach the terminal. */
static double transmit(Wire *wire, int bytes)
{
    wire->busy_until = fmax(wire->busy_until, wire->now) + bytes / wire->rate;
    return wire->busy_until + wire->round_trip / 2;
}

static void probe(Wire *wire)
{
    if (link_take_probe(&wire->link, wire->now))
        wire->replies[wire->probes++ % LINK_MOST_PROBES] =
            transmit(wire, PROBE_BYTES) + wire->round_trip / 2;
}

static Wire open_wire(double rate, double round_trip, bool always_budget)
{
    Wire wire = {.now = 100, .rate = rate, .round_trip = round_trip, .frame_bytes = FRAME_BYTES};
    link_start(&wire.link, BUDGET, always_budget, wire.now);
    probe(&wire);
    transmit(&wire, FIRST_SCREEN_BYTES);
    link_sent(&wire.link, FIRST_SCREEN_BYTES, false, wire.now);
    probe(&wire);
    return wire;
}

static void take_replies(Wire *wire)
{
    while (!wire->silent && wire->answered < wire->probes &&
           wire->replies[wire->answered % LINK_MOST_PROBES] <= wire->now) {
        wire->answered++;
        link_reply(&wire->link, wire->now);
    }
}

static Traffic play(Wire *wire, double seconds)
{
    Traffic traffic = {0};
    for (int ticks = round_int(seconds / tick_seconds); ticks > 0; ticks--) {
        wire->now += tick_seconds;
        take_replies(wire);
        if (wire->now < wire->next_frame)
            continue;
        int bytes = min_int(wire->frame_bytes, link_allowance(&wire->link, wire->now));
        if (bytes > 0) {
            link_sent(&wire->link, bytes, bytes < wire->frame_bytes, wire->now);
            traffic.oldest_frame = fmax(traffic.oldest_frame, transmit(wire, bytes) - wire->now);
            traffic.frames_a_second += 1 / seconds;
            traffic.bytes_a_second += bytes / seconds;
            wire->next_frame = wire->now + 1.0 / FPS;
        }
        probe(wire);
    }
    return traffic;
}

static void a_slow_link_is_kept_busy_with_fresh_frames(void **state)
{
    (void)state;
    Wire wire = open_wire(2000, 0.15, false);
    Traffic traffic = play(&wire, 120);
    assert_between(traffic.oldest_frame, 0.075, 0.5);
    assert_between(traffic.bytes_a_second, 1800, 2000);
    assert_between(traffic.frames_a_second, 3, FPS);
    assert_true(link_starved(&wire.link, wire.now));
    assert_false(link_stalled(&wire.link, wire.now));
    assert_between(wire.link.route.round_trip, 0.15, 0.35);
}

static void a_first_probe_that_shares_the_first_screens_packet_misleads_nothing(void **state)
{
    (void)state;
    Wire wire = open_wire(2000, 0.15, false);
    wire.replies[0] = wire.replies[1];
    wire.now = wire.replies[1];
    assert_between(play(&wire, 20).oldest_frame, 0.075, 0.5);
    assert_between(wire.link.route.round_trip, 0.15, 0.35);
}

static void a_fast_link_gets_every_frame_near_or_far(void **state)
{
    (void)state;
    static const double round_trips[] = {0.001, 0.15, 0.3};
    for (int i = 0; i < COUNT_OF(round_trips); i++) {
        Wire wire = open_wire(1e6, round_trips[i], false);
        play(&wire, 30);
        assert_near(play(&wire, 10).bytes_a_second, FPS * FRAME_BYTES, 400);
        assert_near(wire.link.route.round_trip, round_trips[i], 0.005);
        assert_false(link_lean(&wire.link, wire.now));
    }
}

static void pacing_follows_a_link_that_slows_down_and_recovers(void **state)
{
    (void)state;
    Wire wire = open_wire(1e6, 0.15, false);
    play(&wire, 10);
    wire.rate = 2000;
    play(&wire, 5);
    assert_between(play(&wire, 20).oldest_frame, 0.075, 0.5);
    wire.rate = 1e6;
    play(&wire, 15);
    assert_near(play(&wire, 10).bytes_a_second, FPS * FRAME_BYTES, 400);
}

static void a_route_that_gets_longer_is_not_taken_for_a_queue(void **state)
{
    (void)state;
    static const double longer[] = {0.06, 0.12, 0.3, 0.45, 0.7, 1.3};
    for (int i = 0; i < COUNT_OF(longer); i++) {
        Wire wire = open_wire(1e6, 0.02, false);
        play(&wire, 10);
        wire.round_trip = longer[i];
        play(&wire, 15);
        assert_near(play(&wire, 10).bytes_a_second, FPS * FRAME_BYTES, 400);
    }
}

static void jitter_is_not_taken_for_a_slow_link(void **state)
{
    (void)state;
    Wire wire = open_wire(1e6, 0.03, false);
    Random random = {1};
    double frames = 0;
    for (int tenth = 0; tenth < 600; tenth++) {
        wire.round_trip = tenth % 20 == 19 ? 0.18 : random_between(&random, 0.03, 0.09);
        wire.frame_bytes = tenth % 30 ? 100 : 1000;
        frames += play(&wire, 0.1).frames_a_second / 600;
        assert_false(link_lean(&wire.link, wire.now));
    }
    assert_between(frames, 0.8 * FPS, FPS);
}

static void a_stall_is_noticed_within_a_second_and_ends_with_the_replies(void **state)
{
    (void)state;
    for (int phase = 0; phase < 20; phase++) {
        Wire wire = open_wire(phase % 2 ? 2000 : 1e6, 0.15, false);
        play(&wire, 10 + phase * 0.017);
        wire.silent = true;
        play(&wire, 1);
        assert_true(link_stalled(&wire.link, wire.now));
        assert_near(play(&wire, 5).bytes_a_second, 0, 0);
        wire.silent = false;
        assert_between(play(&wire, 2).frames_a_second, 3, FPS);
        assert_false(link_stalled(&wire.link, wire.now));
    }
}

static void a_terminal_that_never_answers_gets_the_budget_and_two_probes(void **state)
{
    (void)state;
    Wire wire = open_wire(1e6, 0.01, false);
    wire.silent = true;
    assert_near(play(&wire, 60).bytes_a_second, BUDGET, 0.02 * BUDGET);
    assert_int_equal(wire.probes, 2);
    assert_false(link_answers(&wire.link));
    assert_false(link_stalled(&wire.link, wire.now));
}

static void replies_from_a_nearby_multiplexer_do_not_lift_the_budget(void **state)
{
    (void)state;
    Wire wire = open_wire(1e6, 0.001, true);
    assert_near(play(&wire, 60).bytes_a_second, BUDGET, 0.02 * BUDGET);
}

static void a_lost_reply_is_got_over_with_no_key(void **state)
{
    (void)state;
    Wire wire = open_wire(1e6, 0.05, false);
    play(&wire, 5);
    wire.silent = true;
    play(&wire, 0.3);
    wire.answered++;
    wire.silent = false;
    play(&wire, 20);
    assert_near(play(&wire, 10).bytes_a_second, FPS * FRAME_BYTES, 400);
    assert_near(wire.link.route.round_trip, 0.05, 0.005);
}

static void keys_without_replies_end_a_stall(void **state)
{
    (void)state;
    Wire wire = open_wire(1e6, 0.01, false);
    play(&wire, 5);
    wire.silent = true;
    play(&wire, 5);
    link_key_arrived(&wire.link, wire.now);
    play(&wire, 2);
    assert_false(link_stalled(&wire.link, wire.now));
    assert_near(play(&wire, 30).bytes_a_second, BUDGET, 0.02 * BUDGET);
}

static void a_dropped_frame_can_go_at_its_retry_time(void **state)
{
    (void)state;
    Wire wire = open_wire(1e6, 0.01, false);
    assert_int_equal(link_allowance(&wire.link, wire.now), 0);
    double retry = link_retry_time(&wire.link, wire.now);
    assert_near(retry - wire.now, (double)FIRST_SCREEN_BYTES / BUDGET, 0.05);
    assert_true(link_allowance(&wire.link, retry) > 0);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(a_slow_link_is_kept_busy_with_fresh_frames),
        UNIT_TEST(a_first_probe_that_shares_the_first_screens_packet_misleads_nothing),
        UNIT_TEST(a_fast_link_gets_every_frame_near_or_far),
        UNIT_TEST(pacing_follows_a_link_that_slows_down_and_recovers),
        UNIT_TEST(a_route_that_gets_longer_is_not_taken_for_a_queue),
        UNIT_TEST(a_stall_is_noticed_within_a_second_and_ends_with_the_replies),
        UNIT_TEST(a_terminal_that_never_answers_gets_the_budget_and_two_probes),
        UNIT_TEST(replies_from_a_nearby_multiplexer_do_not_lift_the_budget),
        UNIT_TEST(jitter_is_not_taken_for_a_slow_link),
        UNIT_TEST(a_lost_reply_is_got_over_with_no_key),
        UNIT_TEST(keys_without_replies_end_a_stall),
        UNIT_TEST(a_dropped_frame_can_go_at_its_retry_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
