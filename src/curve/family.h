/* A family of curves is one descriptor in families/, and one row of FAMILIES. */
#ifndef RAMPLAB_CURVE_FAMILY_H
#define RAMPLAB_CURVE_FAMILY_H

#include "base/buffer.h"
#include "base/number.h"
#include "curve/points.h"
#include "curve/sigmoid.h"

#define FAMILIES(FAMILY)                                                                           \
    FAMILY(sigmoid)                                                                                \
    FAMILY(power)                                                                                  \
    FAMILY(exponential)                                                                            \
    FAMILY(polynomial)                                                                             \
    FAMILY(through)

enum { CURVE_MOST_VALUES = 4, FAMILY_MOST_GUESSES = 18 };

typedef enum {
    FIT_OK,
    FIT_NO_PLATEAU, /* the curve follows the points, but they do not settle its limit */
    FIT_STEP,       /* nor its steepness */
    FIT_POOR,       /* the family's best curve is not much like the points */
    FIT_SCATTER,    /* nor more like them than a level line; a stored progression still needs it */
    FIT_ONE_VALUE,  /* among zeros; likewise */
    FIT_TOO_FEW,    /* from here on there is no curve */
    FIT_FLAT,
    FIT_REPEATED_X,
    FIT_UNDEFINED, /* the family has no finite value at some x */
} FitStatus;

typedef struct Family Family;

typedef struct {
    const Family *family;
    union {
        double values[CURVE_MOST_VALUES];
        Sigmoid sigmoid;
    };
    int value_count;
    double origin;      /* the x that an exponential starts from */
    const Point *knots; /* the points that were fitted, for a curve that has no values */
    int knot_count;
} Curve;

/* Points are fitted in a unit square: x is `left + width * u`, and y is `height * v`. */
typedef struct {
    double left;
    double width;
    double height;
} Scale;

struct Family {
    const char *name;
    const char *value_names[CURVE_MOST_VALUES];
    int fewest_values; /* 0 for a curve that needs no fitting, and has only `at` */
    int most_values;
    bool keeps_zero; /* its shape depends on where x is 0, so x is scaled and never shifted */

    double (*at)(const Curve *curve, double x);
    /* Returns the curve at `x`, and sets how that moves with each value. */
    double (*slopes)(const Curve *curve, double x, double *slopes);
    /* Sets the values of curves to start from, and returns how many. */
    int (*guess)(const Sample *sample, Curve *guesses);
    /* Whether the points settle the values. May be NULL. */
    FitStatus (*judge)(const Curve *curve, const Sample *sample);
    /* From the unit square to the points' own units. */
    void (*unscale)(Curve *curve, Scale scale);
    /* In n, as [ladder] reads it, given the text of each value. */
    void (*formula)(const Curve *curve, const Digits *values, Buffer *out);
};

#define DECLARE_FAMILY(name) extern const Family name##_family;
FAMILIES(DECLARE_FAMILY)
#undef DECLARE_FAMILY

static inline double curve_at(const Curve *curve, double x)
{
    return curve->family->at(curve, x);
}

/* `curve` comes with its family and count of values. The points are not all at one x or y. */
FitStatus least_squares(Curve *curve, const Sample *sample);

#endif
