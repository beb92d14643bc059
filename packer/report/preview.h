/* preview.h: a picture of any asset, for a web page. */
#ifndef CP_REPORT_PREVIEW_H
#define CP_REPORT_PREVIEW_H

#include "packer/stage/asset.h"

/* Appends a data: URL of the asset's preview or, where it has none, of a plot of its bytes.
 * Returns the width to show it at. */
uint32_t cp_print_preview_url(cp_ctx *ctx, cp_buf *out, const cp_asset *asset);

#endif
