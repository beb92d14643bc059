; Starts a game that is in memory already.

LOADS = 0
        .include "loader/start.inc"
