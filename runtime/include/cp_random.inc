; Random numbers, seeded or from the SID's noise. See docs/runtime/kit.md.

.global cp_random, cp_random_seed, cp_random_below, cp_random_state
.global cp_noise_start, cp_noise, cp_noise_seed
