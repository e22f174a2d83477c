#include "lab/varied_key.h"

#include "base/maths.h"
#include "base/number.h"

/* A range over several powers of ten is searched evenly in its logarithm. */
static bool is_wide(const VariedKey *key)
{
    return key->low > 0 && key->high / key->low > 8;
}

static bool is_in_range(const VariedKey *key, double value)
{
    return value >= key->low && value <= key->high;
}

/* How long the range feels around this value. */
static double span_at(const VariedKey *key, double value)
{
    return is_wide(key) ? 2 * value : key->high - key->low;
}

static double finest_step(const VariedKey *key, double value)
{
    return key->whole ? 1 : pow(10, floor(log10(span_at(key, value) / 500)));
}

static double multiple_of(double step, double count)
{
    return number_rounded(count * step, 10) + 0.0; /* adding 0 turns -0 into 0 */
}

void key_choose_range(VariedKey *key, const Option *option)
{
    enum { FACTOR = 4, STEPS_FROM_NOTHING = 20 };
    double low = fmin(key->value / FACTOR, key->value * FACTOR);
    double high = fmax(key->value / FACTOR, key->value * FACTOR);
    if (key->value == 0 || isnan(key->value)) {
        /* Nothing cannot be multiplied, so it goes by the size of a nudge. */
        high = STEPS_FROM_NOTHING * (option->step > 0 ? option->step : 1);
        low = -high;
    }
    key->low = clamp(key->whole ? ceil(low) : number_rounded(low, 2), option->min, option->max);
    key->high = clamp(key->whole ? high : number_rounded(high, 2), option->min, option->max);
    if (key->low == key->high) {
        key->low = option->min;
        key->high = option->max;
    }
}

double key_place_of(const VariedKey *key, double value)
{
    if (isnan(value))
        return 0.5;
    value = clamp(value, key->low, key->high);
    return is_wide(key) ? log(value / key->low) / log(key->high / key->low)
                        : (value - key->low) / (key->high - key->low);
}

double key_value_at(const VariedKey *key, double place)
{
    if (is_in_range(key, key->value) && place == key_place_of(key, key->value))
        return key->value;
    if (place <= 0 || place >= 1)
        return place <= 0 ? key->low : key->high;
    double value = is_wide(key) ? key->low * pow(key->high / key->low, place)
                                : lerp(key->low, key->high, place);
    double step = finest_step(key, value);
    return clamp(multiple_of(step, round(value / step)), key->low, key->high);
}

int key_rounder_values(const VariedKey *key, double value, double *values, int most)
{
    int count = 0;
    if (value == key->value)
        return 0;
    if (is_in_range(key, key->value))
        values[count++] = key->value;
    /* Steps such as 100, 50, 10, 5, 1; at each, the four nearest multiples, nearest first. */
    double power = pow(10, floor(log10(span_at(key, value))));
    for (int i = 0; count + 4 <= most; i++) {
        int tenths = i / 2;
        double step = power * pow(0.1, tenths) * (i % 2 ? 0.5 : 1);
        double nearer = round(value / step);
        if (step < 1.5 * finest_step(key, value) || multiple_of(step, nearer) == value)
            break;
        static const int sides[] = {0, 1, -1, 2};
        for (const int *side = sides; side < sides + 4; side++) {
            double rounded = multiple_of(step, nearer + *side * copysign(1, value / step - nearer));
            bool listed = false;
            for (int earlier = 0; earlier < count; earlier++)
                listed |= values[earlier] == rounded;
            if (is_in_range(key, rounded) && !listed)
                values[count++] = rounded;
        }
    }
    return count;
}
