/* random.h: seeded numbers that are the same on every machine. */
#ifndef CP_RANDOM_H
#define CP_RANDOM_H

#include <stdint.h>

/* A number below `bound`. Any value of *seed will do. */
uint32_t random_below(uint64_t *seed, uint32_t bound);

#endif
