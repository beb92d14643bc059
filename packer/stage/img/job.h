/* job.h: one picture on its way through the stage. Each step fills in its part. */
#ifndef CP_JOB_H
#define CP_JOB_H

#include "packer/stage/graphics/solve.h"
#include "packer/stage/img/geometry.h"
#include "packer/stage/img/planes.h"
#include "packer/stage/stage.h"

typedef struct {
    cp_request *request;
    const cp_settings *settings;
    cp_place place; /* the source file */
    cp_solve_opts opts;
    cp_span given_charsets; /* --use-charset: one set, or several of 256 glyphs */

    /* The source, at one pixel for each of the C64's hires pixels. */
    cp_image image; /* without pixels if the source holds colour numbers */
    cp_picture picture;
    cp_palette palette;
    cp_framing framing;
    uint32_t zoom, stretch;
    bool has_border;
    uint8_t border;

    /* The part of it that is converted. */
    cp_window window;
    uint32_t columns, rows;
    cp_cell *cells;
    cp_solution solution;

    cp_planes planes; /* a paint program's file brings them along */
} cp_img_job;

typedef enum { CP_ORDER_PACKED, CP_ORDER_ROWS, CP_ORDER_COLUMNS, CP_ORDER_SHEET } cp_glyph_order;

/* source.c: reads the source. */
bool cp_img_read(cp_ctx *ctx, cp_img_job *job);
/* choose.c: finds the window and an exact solution, or reports the nearest one's faults. */
bool cp_img_solve(cp_ctx *ctx, cp_img_job *job);
/* mend.c: repaints the job's cells until its solution is exact. */
void cp_img_mend(cp_ctx *ctx, cp_img_job *job);
/* charset.c: gives the jobs their planes, with one charset for all. */
bool cp_img_build_chars(cp_ctx *ctx, cp_img_job *jobs, size_t count);
/* output.c: makes the asset and any export. If `shared` is not NULL, it has the charset. */
bool cp_img_output(cp_ctx *ctx, const cp_img_job *job, cp_asset *shared);

#endif
