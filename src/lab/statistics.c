#include "lab/statistics.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

static const double z95 = 1.959963984540054;
static const Estimate unknown = {NAN, NAN, NAN};

static double interpolated_quantile(const double *sorted, int count, double share)
{
    if (count == 0)
        return NAN;
    double rank = share * (count - 1);
    int below = (int)rank;
    if (rank == below || isinf(sorted[below]))
        return sorted[below];
    return lerp(sorted[below], sorted[below + 1], rank - below);
}

double quantile_of_sorted(const double *sorted, int count, double share)
{
    return finite_or_nan(interpolated_quantile(sorted, count, share));
}

double median_of(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return quantile_of_sorted(values, count, 0.5);
}

/* The largest k for which fewer than k values below the quantile has a chance of 2.5% or less. */
static int lowest_plausible_rank(int count, double share)
{
    double chance = 0;
    double log_term = count * log(1 - share);
    int below = 0;
    for (; (chance += exp(log_term)) <= 0.025; below++)
        log_term += log((double)(count - below) / (below + 1) * share / (1 - share));
    return below;
}

Estimate quantile_estimate(const double *sorted, int count, double share)
{
    int from_bottom = lowest_plausible_rank(count, share);
    int from_top = lowest_plausible_rank(count, 1 - share);
    return (Estimate){interpolated_quantile(sorted, count, share),
                      from_bottom > 0 ? sorted[from_bottom - 1] : NAN,
                      from_top > 0 ? sorted[count - from_top] : NAN};
}

Estimate proportion(double successes, double count)
{
    if (count <= 0)
        return unknown;
    double share = successes / count;
    double pull = z95 * z95 / count;
    double middle = (share + pull / 2) / (1 + pull);
    double half = z95 * sqrt(share * (1 - share) / count + pull / (4 * count)) / (1 + pull);
    return (Estimate){share, share == 0 ? 0 : middle - half, share == 1 ? 1 : middle + half};
}

/* All are rounded down, and what is left over goes to the largest remainders. */
void round_shares(double *shares, int count, double parts)
{
    double *remainders = memory_new((size_t)count, sizeof(double));
    double left = 0;
    for (int i = 0; i < count; i++) {
        double whole = floor(snap(shares[i] * parts));
        left += remainders[i] = isnan(whole) ? 0 : snap(shares[i] * parts - whole);
        shares[i] = whole / parts;
    }
    for (int spare = round_int(left); spare > 0; spare--) {
        int largest = 0;
        for (int i = 1; i < count; i++)
            largest = remainders[i] > remainders[largest] ? i : largest;
        shares[largest] += 1 / parts;
        remainders[largest] = 0;
    }
    free(remainders);
}

void ratio_add(RatioSums *sums, double top, double bottom)
{
    sums->count++;
    sums->tops += top;
    sums->bottoms += bottom;
    sums->top_squares += top * top;
    sums->bottom_squares += bottom * bottom;
    sums->products += top * bottom;
}

/* Student's t for 95%, by the Cornish-Fisher series, which is poor for the first two. */
static double t95(double freedom)
{
    if (freedom < 3)
        return freedom < 2 ? 12.7062 : 4.30265;
    static const double terms[] = {2.37227, 2.82250, 2.55585, 1.58953};
    double sum = 0;
    for (int i = COUNT_OF(terms) - 1; i >= 0; i--)
        sum = (sum + terms[i]) / freedom;
    return z95 + sum;
}

Estimate mean_estimate(const RatioSums *sums)
{
    if (sums->bottoms == 0)
        return unknown;
    double ratio = sums->tops / sums->bottoms;
    if (sums->count < 2)
        return (Estimate){ratio, NAN, NAN};
    double residuals =
        sums->top_squares - 2 * ratio * sums->products + ratio * ratio * sums->bottom_squares;
    double freedom = sums->count - 1;
    double half = t95(freedom) * sqrt(fmax(0, residuals) * sums->count / freedom) / sums->bottoms;
    return (Estimate){ratio, ratio - half, ratio + half};
}

Estimate ratio_estimate(const RatioSums *sums)
{
    Estimate mean = mean_estimate(sums);
    if (isnan(mean.low))
        return mean;
    /* Games that all agree show no spread, but are not proof that the next one will. */
    if (mean.value == 0 || mean.value == 1)
        return proportion(sums->tops, sums->bottoms);
    return (Estimate){mean.value, fmax(0, mean.low), fmin(1, mean.high)};
}

static int compare_lifetimes(const void *a, const void *b)
{
    return compare_doubles(&((const Lifetime *)a)->seconds, &((const Lifetime *)b)->seconds);
}

/* Wilson's interval for as many games as would give Greenwood's variance. */
static Estimate survival_estimate(double alive, double greenwood_sum, int count)
{
    double effective = alive > 0 && alive < 1 ? (1 - alive) / (alive * greenwood_sum) : count;
    Estimate estimate = proportion(alive * effective, effective);
    estimate.value = alive;
    return estimate;
}

Survival survival_of(Lifetime *lifetimes, int count)
{
    Survival survival = {memory_new((size_t)count + 1, sizeof(SurvivalStep)), 1, 0};
    survival.steps[0].alive = proportion(count, count);
    double longest = 0;
    for (int i = 0; i < count; i++)
        longest = fmax(longest, lifetimes[i].seconds);
    for (int i = 0; i < count; i++)
        if (lifetimes[i].finished)
            lifetimes[i] = (Lifetime){.seconds = longest, .finished = true};
    qsort(lifetimes, (size_t)count, sizeof(Lifetime), compare_lifetimes);
    double alive = 1;
    double greenwood_sum = 0;
    for (int next = 0; next < count;) {
        double at_risk = count - next;
        double ended = 0;
        survival.last_seen = lifetimes[next].seconds;
        do
            ended += lifetimes[next++].ended;
        while (next < count && lifetimes[next].seconds == survival.last_seen);
        if (ended == 0)
            continue;
        alive *= 1 - ended / at_risk;
        greenwood_sum += ended < at_risk ? ended / (at_risk * (at_risk - ended)) : 0;
        survival.steps[survival.count++] =
            (SurvivalStep){survival.last_seen, survival_estimate(alive, greenwood_sum, count)};
    }
    return survival;
}

Estimate survival_at(const Survival *survival, double seconds)
{
    int low = 0;
    for (int high = survival->count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (survival->steps[middle].seconds <= seconds + 1e-9)
            low = middle;
        else
            high = middle - 1;
    }
    Estimate alive = survival->steps[low].alive;
    return seconds > survival->last_seen + 1e-9 && alive.value > 0 ? unknown : alive;
}

double survival_median(const Survival *survival)
{
    for (int i = 1; i < survival->count; i++) {
        double alive = survival->steps[i].alive.value;
        if (alive < 0.5 - 1e-9)
            return survival->steps[i].seconds;
        if (alive < 0.5 + 1e-9)
            return i + 1 < survival->count
                       ? (survival->steps[i].seconds + survival->steps[i + 1].seconds) / 2
                       : NAN;
    }
    return NAN;
}

void survival_free(Survival *survival)
{
    free(survival->steps);
    *survival = (Survival){0};
}
