/* Builds from Tiled's XML the tree that its JSON has, so that one reader serves both. */
#include <expat.h>
#include <string.h>

#include "formats/base/text.h"
#include "formats/tiled/document.h"

enum { MAX_DEPTH = 256, MAX_TAG_SIZE = 8 << 20, STEP = 2 << 20 };

typedef enum {
    APPEND,  /* a node at the end of the parent's list */
    LAYER,   /* the same, with `type` in place of the element's name */
    MEMBER,  /* a node under a key of the parent */
    WRAPPER, /* adds nothing but its children */
    MERGE,   /* its attributes are the parent's */
    IMAGE,   /* the same, under other names */
    POINTS,
    CELL,
} action;

typedef struct {
    const char *element, *parent; /* any parent if NULL */
    action action;
    const char *key;
    const char *text_key; /* where the element's text goes */
    const char *type;
} rule;

/* The first rule that fits applies. Elements without one are skipped, with all they hold. */
static const rule rules[] = {
    {"tile", "data", CELL},
    {"tile", "chunk", CELL},
    {"tile", "tileset", APPEND, "tiles"},
    {"object", "template", MEMBER, "object"},
    {"object", "objectgroup", APPEND, "objects"},
    {"properties", NULL, WRAPPER},
    {"property", "properties", APPEND, "properties", "value"},
    {"item", NULL, APPEND, "items", "value"},
    {"tileset", "template", MEMBER, "tileset"},
    {"tileset", "map", APPEND, "tilesets"},
    {"tileoffset", "tileset", MEMBER, "tileoffset"},
    {"objectgroup", "tile", MEMBER, "objectgroup"},
    {"objectgroup", NULL, LAYER, "layers", .type = "objectgroup"},
    {"layer", NULL, LAYER, "layers", .type = "tilelayer"},
    {"imagelayer", NULL, LAYER, "layers", .type = "imagelayer"},
    {"group", NULL, LAYER, "layers", .type = "group"},
    {"data", "layer", MERGE, .text_key = "data"},
    {"data", "image", WRAPPER, .text_key = CP_TILED_EMBEDDED_KEY},
    {"chunk", "data", APPEND, "chunks", "data"},
    {"image", NULL, IMAGE},
    {"animation", "tile", WRAPPER},
    {"frame", "animation", APPEND, "animation"},
    {"polygon", "object", POINTS},
    {"polyline", "object", POINTS},
    {"point", "object", MEMBER, "point"},
    {"ellipse", "object", MEMBER, "ellipse"},
    {"capsule", "object", MEMBER, "capsule"},
    {"text", "object", MEMBER, "text", "text"},
};

typedef struct {
    const char *element, *text_key;
    json_t *node;
} level;

typedef struct {
    cp_ctx *ctx;
    XML_Parser parser;
    json_t *root;
    level open[MAX_DEPTH];
    size_t depth, skipped_depth, values;
    cp_buf text;
    const char *refusal;
} builder;

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (cp_equal(attributes[0], name)) return attributes[1];
    return NULL;
}

static void set_text(json_t *node, const char *key, const char *text)
{
    if (text) json_object_set_new_nocheck(node, key, json_string_nocheck(text));
}

static void refuse(builder *xml, const char *why)
{
    xml->refusal = why;
    XML_StopParser(xml->parser, XML_FALSE);
}

static json_t *new_node(builder *xml, const char **attributes)
{
    json_t *node = json_object();
    for (; *attributes; attributes += 2) set_text(node, attributes[0], attributes[1]);
    json_object_set_new_nocheck(node, CP_TILED_LINE_KEY,
                                json_integer((json_int_t)XML_GetCurrentLineNumber(xml->parser)));
    xml->values += json_object_size(node) + 1;
    if (xml->values > CP_MAX_TREE_VALUES)
        refuse(xml,
               cp_format(xml->ctx, "the file passes the limit of %d values", CP_MAX_TREE_VALUES));
    return node;
}

static void append(json_t *parent, const char *key, json_t *node)
{
    if (!json_is_array(json_object_get(parent, key)))
        json_object_set_new_nocheck(parent, key, json_array());
    json_array_append_new(json_object_get(parent, key), node);
}

/* Returns the node that the element's children and text belong to. */
static json_t *apply(builder *xml, const rule *how, json_t *parent, const char **attributes)
{
    json_t *node = how->key ? new_node(xml, attributes) : parent;
    switch (how->action) {
    case LAYER: set_text(node, "type", how->type); /* fall through */
    case APPEND: append(parent, how->key, node); break;
    case MEMBER: json_object_set_new_nocheck(parent, how->key, node); break;
    case WRAPPER: break;
    case MERGE:
        set_text(parent, "encoding", attribute(attributes, "encoding"));
        set_text(parent, "compression", attribute(attributes, "compression"));
        break;
    case IMAGE:
        set_text(parent, "image", attribute(attributes, "source"));
        set_text(parent, "transparentcolor", attribute(attributes, "trans"));
        break;
    case POINTS: {
        const char *points = attribute(attributes, "points");
        set_text(parent, how->element, points ? points : "");
        break;
    }
    case CELL: {
        const char *gid = attribute(attributes, "gid");
        cp_put_span(xml->ctx, &xml->text, cp_text_span(gid ? gid : "0"));
        cp_put_byte(xml->ctx, &xml->text, ',');
        break;
    }
    }
    return node;
}

static void start_element(void *data, const char *name, const char **attributes)
{
    builder *xml = data;
    if (!xml->root) {
        xml->root = cp_json_keep(xml->ctx, new_node(xml, attributes));
        set_text(xml->root, "type", name);
        xml->open[xml->depth++] = (level){cp_format(xml->ctx, "%s", name), NULL, xml->root};
        return;
    }
    if (xml->depth + xml->skipped_depth == MAX_DEPTH)
        refuse(xml, "elements are nested more than 256 deep");
    const level *parent = &xml->open[xml->depth - 1];
    for (const rule *how = rules; how < rules + CP_COUNT(rules); how++) {
        if (xml->skipped_depth || xml->refusal) break;
        if (!cp_equal(how->element, name)) continue;
        if (how->parent && !cp_equal(how->parent, parent->element)) continue;
        if (how->text_key) xml->text.size = 0;
        json_t *node = apply(xml, how, parent->node, attributes);
        xml->open[xml->depth++] = (level){how->element, how->text_key, node};
        return;
    }
    xml->skipped_depth++;
}

static void end_element(void *data, const char *name)
{
    (void)name;
    builder *xml = data;
    if (xml->skipped_depth) {
        xml->skipped_depth--;
        return;
    }
    const level *closed = &xml->open[--xml->depth];
    if (!closed->text_key) return;
    if (!json_object_get(closed->node, closed->text_key))
        set_text(closed->node, closed->text_key, cp_buf_text(xml->ctx, &xml->text));
    xml->text.size = 0;
}

static void add_text(void *data, const char *text, int size)
{
    builder *xml = data;
    if (!xml->skipped_depth && xml->open[xml->depth - 1].text_key)
        cp_put(xml->ctx, &xml->text, text, (size_t)size);
}

static void start_doctype(void *data, const char *name, const char *system, const char *public,
                          int has_declarations)
{
    (void)name, (void)system, (void)public;
    if (has_declarations) refuse(data, "Tiled files declare no entities of their own");
}

/* In steps, since expat takes in a whole tag, however long, before it calls a handler. */
static bool parse(builder *xml, cp_span text)
{
    for (size_t at = 0;; at += STEP) {
        const cp_span part = cp_slice(text, at, STEP);
        const bool is_last = at + STEP >= text.size;
        if (XML_Parse(xml->parser, (const char *)part.data, (int)part.size, is_last) !=
            XML_STATUS_OK)
            return false;
        if (is_last) return true;
        if ((int64_t)at - XML_GetCurrentByteIndex(xml->parser) > MAX_TAG_SIZE) {
            xml->refusal = "a tag passes the limit of 8 MB";
            return false;
        }
    }
}

json_t *cp_tiled_parse_xml(cp_ctx *ctx, cp_file file)
{
    builder xml = {.ctx = ctx, .parser = XML_ParserCreate(NULL)};
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, start_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, add_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, start_doctype);
    const bool ok = parse(&xml, file.content);
    if (!ok)
        cp_error(ctx, cp_at(file.path, (uint32_t)XML_GetCurrentLineNumber(xml.parser)),
                 "bad XML: %s",
                 xml.refusal ? xml.refusal : XML_ErrorString(XML_GetErrorCode(xml.parser)));
    XML_ParserFree(xml.parser);
    cp_free(xml.text.data);
    return ok ? xml.root : NULL;
}
