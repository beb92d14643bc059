; What the C64 and the drive agree on. docs/disk.md describes the protocol, and
; packer/media/disk/side.c has the same positions for the host.

HOME_TRACK      = 18
LOADER_SECTOR   = 18            ; the first sectors of four files, on the home track
INDEX_SECTOR    = 15
SAVER_SECTOR    = 12
INSTALLER_SECTOR = 9
LOADER_MARK     = $a9           ; the drive code's first byte, which no directory sector has there
BLOCK_SIZE      = 254
NAME_SIZE       = 16

; A command is one of these and a word.
COMMAND_LOAD    = 0             ; an id
COMMAND_READ    = 1             ; then a file name
COMMAND_WRITE   = 2             ; a size; then a file name and so many bytes
COMMAND_QUIT    = $82           ; back to the DOS, with DATA pulled until that is ready

; A drive that is switched off reads as $FF. Codes travel XORed so that this is a read error.
STATUS_MASK     = $ff ^ CP_ERROR_READ

; The C64 drives a line by making its bit an input, so the game keeps $DD00 for the VIC bank.
LINES_IDLE      = $3f
LINES_ATN       = $37
LINES_CLK       = $2f
LINES_ATN_CLK   = $27

; The two loaders' own code goes after everything else, so that the rest is the same in both, and
; the disk need hold it only once.
.macro medium_segment
        .segment "ALIGNED"
        .segment "MEDIUM"
.endmacro
