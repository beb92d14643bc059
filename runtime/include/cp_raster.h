/* cp_raster.h: raster interrupts and video timing, for cc65. See docs/runtime/raster.md. */
#ifndef CP_RASTER_H
#define CP_RASTER_H

#include <stdint.h>

#define CP_RASTER_END 0xffff

/* A handler is an assembly routine. To run a C function, name cp_raster_call_c. */
typedef struct {
    uint16_t line;
    void (*handler)(void);
} cp_raster_entry;

/* The table has 1 to 16 entries in any order, and then one whose line is CP_RASTER_END. */
void __fastcall__ cp_raster_install(const cp_raster_entry *table);
void __fastcall__ cp_raster_install_kernal(const cp_raster_entry *table);
void __fastcall__ cp_raster_install_chained(const cp_raster_entry *table);
void cp_raster_remove(void);
void cp_raster_wait(void);
extern volatile uint8_t cp_raster_frames;

/* A handler that calls cp_raster_c_handler, with cc65's zero page saved and 128 bytes of C stack.
 * That function must not enable interrupts. */
void cp_raster_call_c(void);
extern void (*cp_raster_c_handler)(void);

/* Returns cp_video_ntsc. Installing calls it too. */
uint8_t cp_video_detect(void);
/* Returns cp_video_ticked. The dispatcher calls it each frame. */
uint8_t cp_video_tick(void);
extern uint8_t cp_video_ntsc;
extern volatile uint8_t cp_video_ticked;

#endif
