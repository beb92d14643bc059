; The zero page that the decoders share. Nothing in it lasts from one call to the next.

        .exportzp cp_decrunch_scratch

        .zeropage
cp_decrunch_scratch: .res 7
