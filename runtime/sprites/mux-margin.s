; Lines that other code may delay the multiplexer by, unless the game exports its own number.

.export cp_mux_margin: abs = 0
