/* Enemies and sparks. An enemy is a path in the level, and is an actor while the view is near. */
#include "cp_paths.h"
#include "cp_scroll.h"
#include "game.h"

enum { MAX_OBJECTS = 64, OBJECTS_HEAD = 4, ASLEEP = 0xfe, BEATEN = 0xfd };
/* In tiles: how far to the left of the view "near" starts, and how wide it is. */
enum { NEAR_BEHIND = 3, NEAR_WIDTH = 25 };
enum { STOMP_DEPTH = 2, STOMP_POINTS = 100, SPARKS_BELOW = 12 };
#define FACES_A_WAY(kind) ((kind) == KIND_BEETLE || (kind) == KIND_BEE)

static uint8_t object_count, next_object;
static uint8_t column_of[MAX_OBJECTS], actor_of[MAX_OBJECTS];

static uint8_t object_byte(uint8_t array, uint8_t object)
{
    return cp_map_objects[OBJECTS_HEAD + array * object_count + object];
}

void creatures_start(void)
{
    uint8_t i;
    cp_traj_init(ACTORS);
    object_count = *cp_map_objects;
    next_object = 0;
    for (i = 0; i < object_count; ++i) {
        const bool is_fox = object_byte(greenwood_array_kind, i) == KIND_FOX;
        if (is_fox) fox_spawn(i);
        actor_of[i] = is_fox ? BEATEN : ASLEEP;
        column_of[i] =
            object_byte(greenwood_array_x + 1, i) << 4 | object_byte(greenwood_array_x, i) >> 4;
    }
    cp_actor_spawn(KIND_SPARKS);
    cp_actor_dress(SPARKS, sparks_anims);
    cp_actor_play(SPARKS, sparks_anim_burst);
    sparks_at(fox_x, fox_y);
}

static void wake(void)
{
    const uint8_t actor = cp_actor_spawn_object(next_object);
    if (actor == CP_NO_ACTOR) return;
    actor_of[next_object] = actor;
    cp_actor_category[actor] = CATEGORY_ENEMY;
    cp_actor_follow(actor);
    busy_frames = BUSY_FRAMES;
}

/* One object a frame is often enough. */
static void wake_or_retire_next(void)
{
    const uint8_t left = (uint8_t)(cp_scroll_x >> 4) - NEAR_BEHIND;
    uint8_t actor;
    if (++next_object >= object_count) next_object = 0;
    actor = actor_of[next_object];
    if ((uint8_t)(column_of[next_object] - left) < NEAR_WIDTH) {
        if (actor == ASLEEP) wake();
    } else if (actor < ACTORS && (uint8_t)(cp_actor_x_high[actor] - left) >= NEAR_WIDTH) {
        cp_actor_remove(actor);
        actor_of[next_object] = ASLEEP;
    }
}

void creatures_move(void)
{
    uint8_t i;
    wake_or_retire_next();
    cp_actor_follow_paths();
    if (cp_anim_done[SPARKS]) cp_actor_flags[SPARKS] = CP_ACTOR_INVISIBLE;
    /* Those that face a way have one animation, and then its mirror image. */
    for (i = SPARKS + 1; i < ACTORS; ++i)
        if (cp_actor_leftward[i] != cp_anim_number[i] && FACES_A_WAY(cp_actor_kind[i]))
            cp_actor_play(i, cp_actor_leftward[i]);
}

void sparks_at(uint16_t x, uint16_t y)
{
    cp_actor_place(SPARKS, x, y);
    cp_anim_restart(SPARKS, sparks_anim_burst);
    cp_actor_flags[SPARKS] = 0;
}

static bool is_stomped(uint8_t enemy)
{
    const uint8_t top = (uint8_t)(cp_actor_get(y, enemy) >> 4) + cp_actor_box_y[enemy];
    return cp_actor_kind[enemy] != KIND_WISP && fox_y < top + STOMP_DEPTH;
}

bool creatures_meet(void)
{
    uint8_t enemy;
    if (!cp_actor_pair_count) return false;
    enemy = cp_actor_pair_second[0];
    if (!is_stomped(enemy)) return true;
    actor_of[cp_actor_object_low[enemy]] = BEATEN;
    cp_actor_remove(enemy);
    sparks_at(fox_x, fox_y + SPARKS_BELOW);
    fox_bounce();
    add_score(STOMP_POINTS);
    SOUND(stomp);
    return false;
}
