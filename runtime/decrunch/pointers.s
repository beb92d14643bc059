; The decoders' and the loader's source and destination.

        .exportzp cp_src, cp_dst

        .zeropage
cp_src: .res 2
cp_dst: .res 2
