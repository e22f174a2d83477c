#include "profile/fitting.h"

enum { REWEIGHTINGS = 6 };

/* Wider than the crowd, whose figures come from other games, so that it pulls a player less. */
static const double prior_deviation = 1.5;

/* Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix. */
static Matrix inverse(Matrix m)
{
    for (int pivot = 0; pivot < MATRIX_SIZE; pivot++) {
        double scale = 1 / m.at[pivot][pivot];
        m.at[pivot][pivot] = 1;
        for (int column = 0; column < MATRIX_SIZE; column++)
            m.at[pivot][column] *= scale;
        for (int row = 0; row < MATRIX_SIZE; row++) {
            if (row == pivot)
                continue;
            double factor = m.at[row][pivot];
            m.at[row][pivot] = 0;
            for (int column = 0; column < MATRIX_SIZE; column++)
                m.at[row][column] -= factor * m.at[pivot][column];
        }
    }
    return m;
}

/* The transpose of `a`, times `b`. */
static Matrix transpose_times(const Matrix *a, const Matrix *b)
{
    Matrix product = {0};
    for (int row = 0; row < MATRIX_SIZE; row++)
        for (int column = 0; column < MATRIX_SIZE; column++)
            for (int i = 0; i < MATRIX_SIZE; i++)
                product.at[row][column] += a->at[i][row] * b->at[i][column];
    return product;
}

static TraitEstimate solve_with(const MeasureGap *gap, Matrix noise)
{
    Matrix weights = inverse(noise);
    Matrix weighted = transpose_times(&weights, &gap->slopes);
    Matrix precision = transpose_times(&gap->slopes, &weighted);
    double prior = 1 / (prior_deviation * prior_deviation);
    double pull[MATRIX_SIZE];
    for (int trait = 0; trait < MATRIX_SIZE; trait++) {
        precision.at[trait][trait] += prior;
        pull[trait] = -prior * gap->z[trait];
        for (int measure = 0; measure < MATRIX_SIZE; measure++)
            pull[trait] += weighted.at[measure][trait] * gap->residuals[measure];
    }
    TraitEstimate estimate = {.covariance = inverse(precision)};
    for (int measure = 0; measure < MATRIX_SIZE; measure++)
        estimate.residuals[measure] = gap->residuals[measure];
    for (int trait = 0; trait < gap->trait_count; trait++) {
        double step = 0;
        for (int other = 0; other < MATRIX_SIZE; other++)
            step += estimate.covariance.at[trait][other] * pull[other];
        estimate.z[trait] = gap->z[trait] + step;
        for (int measure = 0; measure < MATRIX_SIZE; measure++)
            estimate.residuals[measure] -= gap->slopes.at[measure][trait] * step;
    }
    return estimate;
}

/*
 * A measure that no bot can match is a matter of the player's style, so it loses its weight. Misses
 * never do: they are what a forecast is about.
 */
TraitEstimate solve_traits(const MeasureGap *gap)
{
    TraitEstimate estimate = {0};
    for (int round = 0; round < REWEIGHTINGS; round++) {
        Matrix noise = gap->chance;
        for (int i = 0; i < MATRIX_SIZE; i++) {
            noise.at[i][i] += gap->style[i] * gap->style[i] + 1e-8;
            double unexplained = estimate.residuals[i] * estimate.residuals[i] - noise.at[i][i];
            if (i != MEASURE_MISSES && unexplained > 0)
                noise.at[i][i] += 2 * unexplained;
        }
        estimate = solve_with(gap, noise);
    }
    return estimate;
}
