; The sort for shuffled sprites for cc65.

.include "cp_sprites.inc"

.export _cp_mux_update_shuffled := cp_mux_update_shuffled
