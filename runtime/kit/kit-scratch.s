; The zero page that the game kit shares. Nothing in it lasts from one call to the next.

.exportzp cp_kit_scratch

.zeropage
cp_kit_scratch: .res 8
