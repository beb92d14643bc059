/* cp_scene.h: scenes that load their group, for cc65. See docs/runtime/kit.md. */
#ifndef CP_SCENE_H
#define CP_SCENE_H

#include <stdint.h>

#define CP_NO_SCENE 0xff
#define CP_NO_GROUP 0xffff

/* Any of the functions may be NULL. */
typedef struct {
    uint16_t group;
    void (*enter)(void);
    void (*update)(void);
    void (*exit)(void);
} cp_scene;

/* Take up to 32 scenes. The second is for a game with no loader. */
void __fastcall__ cp_scene_init(const cp_scene *scenes);
void __fastcall__ cp_scene_init_resident(const cp_scene *scenes);
/* The next update changes to that scene, and loads its group's id plus `part`. */
void __fastcall__ cp_scene_go(uint8_t scene, uint8_t part);
/* Once a frame. Returns 0, or the loader's error; then the next call tries again. */
uint8_t cp_scene_update(void);

extern uint8_t cp_scene_current, cp_scene_part, cp_scene_next;

#endif
