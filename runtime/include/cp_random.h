/* cp_random.h: random numbers, for cc65. See docs/runtime/kit.md. */
#ifndef CP_RANDOM_H
#define CP_RANDOM_H

#include <stdint.h>

void __fastcall__ cp_random_seed(uint16_t seed);
uint8_t cp_random(void);
/* A bound of 0 means 256. */
uint8_t __fastcall__ cp_random_below(uint8_t bound);
extern uint16_t cp_random_state;

/* Takes the SID's third voice, which the other two need. */
void cp_noise_start(void);
uint8_t cp_noise(void);
/* Seeds cp_random. */
void cp_noise_seed(void);

#endif
