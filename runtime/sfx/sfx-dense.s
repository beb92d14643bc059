; The small dense decoder for a self-extractor, whose stream has no format byte.

SMALL = 1
BARE = 1
        .include "decrunch/dense.inc"
