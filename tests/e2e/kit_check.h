/* kit_check.h: lets a C program in VICE end with the number of the line whose check failed. */
#ifndef KIT_CHECK_H
#define KIT_CHECK_H

#include <stddef.h>
#include <stdint.h>

#define finish(status) (*(volatile uint8_t *)0xd7ff = (status))
#define check(truth) ((truth) ? 0 : finish(__LINE__))

#endif
