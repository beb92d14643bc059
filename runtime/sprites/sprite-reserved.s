; How many hardware sprites, from 0 up, the renderers leave alone, unless the game exports its own.

.export cp_sprite_reserved: abs = 0
