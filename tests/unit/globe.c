/* Distances and bearings on the sphere. */
#include "modes/targeting/world.h"
#include "support/fixtures.h"

static const double km_per_degree = 111.19508023;

static void check_course(Location from, Location to, double degrees_apart, double bearing)
{
    Course course = globe_course(from, to);
    assert_near(course.km, degrees_apart * km_per_degree, 0.001);
    assert_near(course.bearing, bearing, 1e-6);
    assert_near(globe_course(globe_travel(from, course), to).km, 0, 0.001);
}

static void bearings_run_clockwise_from_north(void **state)
{
    (void)state;
    check_course((Location){0, 0}, (Location){10, 0}, 10, 0);
    check_course((Location){0, 0}, (Location){45, 90}, 90, 45);
    check_course((Location){0, 0}, (Location){0, 10}, 10, 90);
    check_course((Location){0, 0}, (Location){-10, 0}, 10, 180);
    check_course((Location){0, 0}, (Location){0, -10}, 10, 270);
}

static void london_to_new_york_starts_north_of_west(void **state)
{
    (void)state;
    Course course = globe_course((Location){51.5074, -0.1278}, (Location){40.7128, -74.006});
    assert_near(course.km, 5570.2, 0.1);
    assert_near(course.bearing, 288.3, 0.1);
}

static void the_short_way_crosses_the_date_line(void **state)
{
    (void)state;
    check_course((Location){0, 179}, (Location){0, -179}, 2, 90);
    check_course((Location){0, -179}, (Location){0, 179}, 2, 270);
    assert_near(globe_travel((Location){0, 179}, (Course){2 * km_per_degree, 90}).lon, -179, 1e-6);
}

static void courses_lead_to_over_and_from_a_pole(void **state)
{
    (void)state;
    check_course((Location){60, 25}, (Location){90, 0}, 30, 0);
    check_course((Location){80, 0}, (Location){80, 180}, 20, 0);
    check_course((Location){90, 0}, (Location){0, 0}, 90, 180);
    check_course((Location){90, 0}, (Location){0, 90}, 90, 90);
    check_course((Location){-90, 0}, (Location){0, 0}, 90, 0);
}

static void the_same_place_and_its_antipode_lie_at_bearing_0(void **state)
{
    (void)state;
    check_course((Location){51.5, -0.1}, (Location){51.5, -0.1}, 0, 0);
    check_course((Location){51.5, -0.1}, (Location){-51.5, 179.9}, 180, 0);
    check_course((Location){90, 0}, (Location){-90, 0}, 180, 0);
}

static void travelling_a_course_arrives_anywhere(void **state)
{
    (void)state;
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        Location ends[2];
        for (int end = 0; end < 2; end++) {
            ends[end].lat = random_between(&random, -90, 90);
            ends[end].lon = random_between(&random, -180, 180);
        }
        Course course = globe_course(ends[0], ends[1]);
        assert_between(course.bearing, 0, 360);
        assert_near(globe_course(ends[1], ends[0]).km, course.km, 0.001);
        assert_near(globe_course(globe_travel(ends[0], course), ends[1]).km, 0, 0.001);
    }
}

static void a_turn_takes_the_short_way_round(void **state)
{
    (void)state;
    assert_near(bearing_turn(350, 10), 20, 1e-9);
    assert_near(bearing_turn(10, 350), -20, 1e-9);
}

TEST_MAIN()
{
    const struct CMUnitTest tests[] = {
        UNIT_TEST(bearings_run_clockwise_from_north),
        UNIT_TEST(london_to_new_york_starts_north_of_west),
        UNIT_TEST(the_short_way_crosses_the_date_line),
        UNIT_TEST(courses_lead_to_over_and_from_a_pole),
        UNIT_TEST(the_same_place_and_its_antipode_lie_at_bearing_0),
        UNIT_TEST(travelling_a_course_arrives_anywhere),
        UNIT_TEST(a_turn_takes_the_short_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
