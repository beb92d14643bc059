/* assignment.h: give each row a column of its own, at the least total cost. */
#ifndef CP_ASSIGNMENT_H
#define CP_ASSIGNMENT_H

#include <stddef.h>

#include "formats/base/picture.h"

typedef struct {
    size_t rows; /* at most CP_COLORS */
    float cost[CP_COLORS][CP_COLORS];
} cp_cost_matrix;

/* Stores each row's column, and returns the total. */
float cp_assign(const cp_cost_matrix *matrix, uint8_t columns[CP_COLORS]);

#endif
