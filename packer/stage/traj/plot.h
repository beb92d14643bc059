/* plot.h: show paths, on the host and on the C64. */
#ifndef CP_PLOT_H
#define CP_PLOT_H

#include "packer/stage/stage.h"
#include "packer/stage/traj/route.h"

/* Makes the preview: the paths' box and a margin, halved until it has 4,096 pixels a side. */
bool cp_plot_preview(cp_ctx *ctx, const cp_request *request, const cp_routes *routes,
                     cp_asset *asset);
/* Adds what view-traj needs. `offsets` are those of the paths' headers. */
void cp_plot_add_viewer(cp_ctx *ctx, const cp_routes *routes, const uint32_t *offsets,
                        cp_asset *asset);

#endif
