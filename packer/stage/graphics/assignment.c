/* The Hungarian method, in the shortest-path form of Jonker and Volgenant. */
#include "packer/stage/graphics/assignment.h"

#include <math.h>
#include <stdbool.h>

enum { ROOT = CP_COLORS, NO_ROW = -1 };

typedef struct {
    float row_price[CP_COLORS], column_price[CP_COLORS + 1];
    int owner[CP_COLORS + 1]; /* each column's row; the ROOT column holds the row being added */
} matching;

/* Adds a row along the cheapest path that ends in a free column. */
static void add_row(const cp_cost_matrix *matrix, matching *m, int row)
{
    float slack[CP_COLORS];
    int before[CP_COLORS] = {0};
    bool reached[CP_COLORS + 1] = {false};
    for (int c = 0; c < CP_COLORS; c++) slack[c] = INFINITY;
    int column = ROOT;
    m->owner[ROOT] = row;
    while (m->owner[column] != NO_ROW) {
        reached[column] = true;
        const int from = m->owner[column];
        int next = -1;
        for (int c = 0; c < CP_COLORS; c++) {
            if (reached[c]) continue;
            const float reduced = matrix->cost[from][c] - m->row_price[from] - m->column_price[c];
            if (reduced < slack[c]) {
                slack[c] = reduced;
                before[c] = column;
            }
            if (next < 0 || slack[c] < slack[next]) next = c;
        }
        const float step = slack[next];
        for (int c = 0; c <= ROOT; c++) {
            if (reached[c]) {
                m->row_price[m->owner[c]] += step;
                m->column_price[c] -= step;
            } else {
                slack[c] -= step;
            }
        }
        column = next;
    }
    for (; column != ROOT; column = before[column]) m->owner[column] = m->owner[before[column]];
}

float cp_assign(const cp_cost_matrix *matrix, uint8_t columns[CP_COLORS])
{
    matching m = {0};
    for (int c = 0; c < CP_COLORS; c++) m.owner[c] = NO_ROW;
    for (size_t row = 0; row < matrix->rows; row++) add_row(matrix, &m, (int)row);
    float total = 0;
    for (size_t c = 0; c < CP_COLORS; c++) {
        if (m.owner[c] == NO_ROW) continue;
        columns[m.owner[c]] = (uint8_t)c;
        total += matrix->cost[m.owner[c]][c];
    }
    return total;
}
