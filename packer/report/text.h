/* text.h: the report for a terminal. */
#ifndef CP_REPORT_TEXT_H
#define CP_REPORT_TEXT_H

#include "packer/report/model.h"

void cp_print_report(cp_ctx *ctx, cp_buf *out, const json_t *report);
/* "51,234 bytes in 7 of 128 banks", for the report's "use". */
const char *cp_use_text(cp_ctx *ctx, const json_t *use);
/* The codecs of an entry's streams, each named once. */
const char *cp_codecs_text(cp_ctx *ctx, const json_t *entry);

#endif
