/* unit.h: what every file of unit tests shares. Each is a program of its own. */
#ifndef CP_UNIT_H
#define CP_UNIT_H

#include <check.h>

#include "formats/base/bytes.h"
#include "tests/support/random.h"

/* A fresh context for each test. */
extern cp_ctx *test_ctx;

/* Each file defines this, to add its tests. */
void add_tests(TCase *tests);

/* All messages so far, one a line. */
const char *test_messages(void);
void assert_said(const char *part);
void assert_bytes(cp_span actual, cp_span expected);

#endif
