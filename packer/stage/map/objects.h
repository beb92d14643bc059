/* objects.h: a level's objects as parallel arrays, laid out alike in all levels of a batch. */
#ifndef CP_MAP_OBJECTS_H
#define CP_MAP_OBJECTS_H

#include "packer/stage/map/level.h"
#include "packer/stage/map/names.h"

typedef enum {
    CP_FIELD_BYTE,
    CP_FIELD_WORD,
    CP_FIELD_LONG,
    CP_FIELD_FIXED, /* a word that counts sixteenths */
    CP_FIELD_COUNT,
    CP_FIELD_UNFIT = CP_FIELD_COUNT,
} cp_field_type;

extern const char *const cp_field_type_names[CP_FIELD_COUNT + 1];

typedef struct {
    const char *name;
    cp_field_type type;
} cp_field;

typedef struct {
    cp_names kinds; /* a kind's number is its index plus 1 */
    CP_VEC(cp_field) fields;
    bool has_paths;
} cp_object_layout;

/* What a property's value means to a 6502. */
typedef struct {
    enum {
        CP_NO_VALUE,
        CP_NUMBER_VALUE,
        CP_FRACTION_VALUE,
        CP_OBJECT_VALUE,
        CP_SYMBOL_VALUE,
        CP_OTHER_VALUE
    } kind;
    double number;              /* or an object's id */
    const char *entry, *suffix; /* of a symbol */
} cp_field_value;

/* `name` may reach into a class: "patrol.speed". */
cp_field_value cp_field_value_of(cp_ctx *ctx, cp_tiled_properties *properties, const char *name);
size_t cp_field_size(cp_field_type type);
/* The number to store, if the type can hold the value. */
bool cp_field_holds(cp_field_type type, double value, int64_t *stored);

/* Takes the layout from the options "kinds", "properties" and "paths", or else from the objects. */
bool cp_lay_out_objects(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                        const cp_levels *levels, cp_object_layout *layout);
/* Adds the objects' plane, symbols and fix-ups. */
bool cp_add_objects(cp_ctx *ctx, const cp_level *level, const cp_object_layout *layout,
                    cp_asset *asset);
/* Adds the objects, whole, and the map's properties to the meta file. */
void cp_describe_objects(const cp_level *level, cp_asset *asset);
/* Adds a remark if more than eight objects with sprites can be on one line of the screen. */
void cp_remark_on_crowding(cp_ctx *ctx, const cp_level *level, cp_asset *asset);

/* A text property that is not empty, or NULL. */
const char *cp_object_text(const cp_tiled_object *object, const char *property);

#endif
