/* Changes to a file are noticed in time, and a file at rest costs little. The clock is made up. */
#include "design/watch.h"

#include <fcntl.h>
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/workspace.h"

typedef struct {
    Watch *watch;
    double now;
    int wake_ups;
} Loop;

/* Does as the screen's loop does. Returns the number of changes reported. */
static int run_for(Loop *loop, double seconds)
{
    int changes = 0;
    double end = loop->now + seconds;
    if (watch_fd(loop->watch) >= 0)
        watch_read(loop->watch, loop->now);
    for (; watch_deadline(loop->watch) <= end; loop->wake_ups++) {
        loop->now = fmax(loop->now, watch_deadline(loop->watch));
        for (int slot = 0; slot < WATCH_SLOTS; slot++)
            changes += watch_changed(loop->watch, slot, loop->now);
    }
    loop->now = end;
    return changes;
}

static Loop start(bool with_events)
{
    if (with_events)
        unsetenv("RAMPLAB_POLL");
    else
        setenv("RAMPLAB_POLL", "1", 1);
    write_text("here/my.ini", "gap = 10");
    Loop loop = {watch_new(), .now = 100};
    watch_set(loop.watch, 0, "here/my.ini");
    assert_int_equal(run_for(&loop, 0), 1);
    return loop;
}

/* Each kind of change is tried with and without inotify, as a network disk gives no events. */
static void assert_noticed_once_in_time(void (*change)(void))
{
    for (int with_events = 0; with_events < 2; with_events++) {
        for (int tenths = 0; tenths < 13; tenths++) {
            Loop loop = start(with_events);
            assert_int_equal(run_for(&loop, tenths / 10.0), 0);
            change();
            assert_int_equal(run_for(&loop, 1.6), 1);
            assert_int_equal(run_for(&loop, 5), 0);
            watch_free(loop.watch);
        }
    }
}

static int open_writer = -1;

static void write_and_keep_open(void)
{
    assert_int_equal(pwrite(open_writer, "gap = 20", 8, 0), 8);
}

static void a_writer_keeps_the_file_open(void **state)
{
    (void)state;
    write_text("here/my.ini", "");
    open_writer = open("here/my.ini", O_WRONLY);
    assert_noticed_once_in_time(write_and_keep_open);
    close(open_writer);
}

static void write_and_set_the_date(void)
{
    write_text("here/my.ini", "gap = 20");
    const struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = 1000000}};
    assert_int_equal(utimensat(AT_FDCWD, "here/my.ini", times, 0), 0);
}

static void a_write_is_followed_by_a_change_of_date(void **state)
{
    (void)state;
    assert_noticed_once_in_time(write_and_set_the_date);
}

static void write_the_hard_link(void)
{
    write_text("link.ini", "gap = 20");
}

static void a_hard_link_is_written(void **state)
{
    (void)state;
    write_text("here/my.ini", "");
    assert_int_equal(link("here/my.ini", "link.ini"), 0);
    assert_noticed_once_in_time(write_the_hard_link);
}

static void a_file_is_not_reported_while_it_grows(void **state)
{
    (void)state;
    Loop loop = start(false);
    for (int lines = 1; lines < 20; lines++) {
        write_text("here/my.ini", repeated("; more\n", lines));
        assert_int_equal(run_for(&loop, 0.2), 0);
    }
    assert_int_equal(run_for(&loop, 1), 1);
    watch_free(loop.watch);
}

static void files_at_rest_share_under_one_wake_up_a_second(void **state)
{
    (void)state;
    Loop loop = start(true);
    for (int slot = 1; slot < WATCH_SLOTS; slot++) {
        watch_set(loop.watch, slot, "here/my.ini");
        run_for(&loop, 0.1);
    }
    loop.wake_ups = 0;
    assert_int_equal(run_for(&loop, 100), 0);
    assert_in_range(loop.wake_ups, 1, 100);

    assert_int_equal(mkfifo("pipe.ini", 0600), 0);
    for (int slot = 0; slot < WATCH_SLOTS; slot++)
        watch_set(loop.watch, slot, slot ? NULL : "pipe.ini");
    assert_true(isinf(watch_deadline(loop.watch)));
    watch_free(loop.watch);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_writer_keeps_the_file_open),
        SCRATCH_TEST(a_write_is_followed_by_a_change_of_date),
        SCRATCH_TEST(a_hard_link_is_written),
        SCRATCH_TEST(a_file_is_not_reported_while_it_grows),
        SCRATCH_TEST(files_at_rest_share_under_one_wake_up_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
