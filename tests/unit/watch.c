/* Changes to a file are noticed in time, and a file at rest costs little. The clock is made up. */
#include "design/watch.h"

#include <fcntl.h>
#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/workspace.h"

enum { FILES = 9 };

typedef struct {
    Watch watches[FILES];
    double now;
    int wake_ups;
} Loop;

static double deadline_of(const Loop *loop)
{
    double deadline = INFINITY;
    for (int i = 0; i < FILES; i++)
        deadline = fmin(deadline, watch_deadline(&loop->watches[i]));
    return deadline;
}

/* Does as the screen's loop does. Returns the number of changes reported. */
static int run_for(Loop *loop, double seconds)
{
    int changes = 0;
    double end = loop->now + seconds;
    for (; deadline_of(loop) <= end; loop->wake_ups++) {
        loop->now = fmax(loop->now, deadline_of(loop));
        for (int i = 0; i < FILES; i++)
            changes += watch_changed(&loop->watches[i], loop->now);
    }
    loop->now = end;
    return changes;
}

static Loop start(void)
{
    write_text("here/my.ini", "gap = 1");
    Loop loop = {.now = 100};
    watch_set(loop.watches, "here/my.ini");
    assert_int_equal(run_for(&loop, 0), 1);
    return loop;
}

static void assert_noticed_once_in_time(void (*change)(void))
{
    for (int tenths = 0; tenths < 13; tenths++) {
        Loop loop = start();
        assert_int_equal(run_for(&loop, tenths / 10.0), 0);
        change();
        assert_int_equal(run_for(&loop, 0.5), 1);
        assert_int_equal(run_for(&loop, 5), 0);
        watch_set(loop.watches, NULL);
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
    Loop loop = start();
    for (int lines = 1; lines < 20; lines++) {
        write_text("here/my.ini", repeated("; more\n", lines));
        assert_int_equal(run_for(&loop, 0.2), 0);
    }
    assert_int_equal(run_for(&loop, 1), 1);
    watch_set(loop.watches, NULL);
}

static void a_change_that_the_dates_do_not_show_is_found_by_reading(void **state)
{
    (void)state;
    Loop loop = start();
    write_text("here/my.ini", "gap = 2");
    /* As on a network disk, the status now tells of no change. */
    assert_int_equal(stat("here/my.ini", &loop.watches->status), 0);
    assert_int_equal(run_for(&loop, 1.5), 1);
    assert_int_equal(run_for(&loop, 5), 0);
    watch_set(loop.watches, NULL);
}

static void a_file_that_is_briefly_empty_or_gone_is_reported_once_it_is_back(void **state)
{
    (void)state;
    Loop loop = start();
    for (int gone = 0; gone < 2; gone++) {
        assert_int_equal(gone ? unlink("here/my.ini") : truncate("here/my.ini", 0), 0);
        assert_int_equal(run_for(&loop, 0.9), 0);
        write_text("here/my.ini", "gap = 20");
        assert_int_equal(run_for(&loop, 0.5), 1);
    }
    watch_set(loop.watches, NULL);
}

static void files_at_rest_share_four_wake_ups_a_second(void **state)
{
    (void)state;
    Loop loop = start();
    for (int i = 1; i < FILES; i++) {
        watch_set(&loop.watches[i], "here/my.ini");
        run_for(&loop, 0.1);
    }
    loop.wake_ups = 0;
    assert_int_equal(run_for(&loop, 100), 0);
    assert_int_equal(loop.wake_ups, 400);

    assert_int_equal(mkfifo("pipe.ini", 0600), 0);
    for (int i = 0; i < FILES; i++)
        watch_set(&loop.watches[i], i ? NULL : "pipe.ini");
    assert_true(isinf(deadline_of(&loop)));
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_writer_keeps_the_file_open),
        SCRATCH_TEST(a_write_is_followed_by_a_change_of_date),
        SCRATCH_TEST(a_hard_link_is_written),
        SCRATCH_TEST(a_file_is_not_reported_while_it_grows),
        SCRATCH_TEST(a_change_that_the_dates_do_not_show_is_found_by_reading),
        SCRATCH_TEST(a_file_that_is_briefly_empty_or_gone_is_reported_once_it_is_back),
        SCRATCH_TEST(files_at_rest_share_four_wake_ups_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
