/* html.h: the report as one page that needs no other file. */
#ifndef CP_REPORT_HTML_H
#define CP_REPORT_HTML_H

#include "packer/report/model.h"

/* The project supplies the previews. */
void cp_print_html_report(cp_ctx *ctx, cp_buf *out, const json_t *report,
                          const cp_project *project);

#endif
