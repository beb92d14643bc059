; Copies X pages, the first from offset Y on. `step`, inc or dec, goes to the next page.

.macro copy_pages source, destination, step
        .local from, to
from:   lda source,y
to:     sta destination,y
        iny
        bne from
        step from+2
        step to+2
        dex
        bne from
.endmacro
