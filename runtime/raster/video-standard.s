; Whether the machine is NTSC, apart from its detection, for modules that only read it.

.export cp_video_ntsc

.data
cp_video_ntsc:  .byte 0                 ; 1 once cp_video_detect has found a 60 Hz machine
