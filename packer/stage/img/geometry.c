#include "packer/stage/img/geometry.h"

#include "packer/stage/img/planes.h"

enum { MAX_CANVAS_WIDTH = 520, MAX_CANVAS_HEIGHT = 312 }; /* all that the VIC-II draws */

typedef struct {
    int width, height, x, y;
    bool is_emulator; /* its border may hold sprites and rasters */
} canvas;

static const canvas canvases[] = {
    {320, 200},
    {160, 200},
    {384, 272, 32, 35, true}, /* VICE, PAL */
    {384, 247, 32, 23, true}, /* VICE, NTSC */
    {408, 293, 48, 43, true}, /* VICE, PAL with full borders */
    {352, 232, 16, 16},
    {320, 240, 0, 20},
};

static const canvas *find_canvas(uint32_t width, uint32_t height)
{
    for (size_t i = 0; i < CP_COUNT(canvases); i++)
        if (canvases[i].width == (int)width && canvases[i].height == (int)height)
            return &canvases[i];
    return NULL;
}

static uint32_t common_divisor(uint32_t a, uint32_t b)
{
    while (b) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static bool same_pixel(uint32_t a, uint32_t b)
{
    return a == b || (cp_is_clear(a) && cp_is_clear(b));
}

uint32_t cp_flat_block_size(const cp_image *image)
{
    uint32_t size = common_divisor(image->width, image->height);
    const uint32_t *pixel = image->pixels;
    for (uint32_t y = 0; y < image->height && size > 1; y++)
        for (uint32_t x = 0; x < image->width; x++, pixel++) {
            if (x && !same_pixel(*pixel, pixel[-1])) size = common_divisor(x, size);
            if (y && !same_pixel(*pixel, *(pixel - image->width))) size = common_divisor(y, size);
        }
    return size;
}

static bool is_whole_cells(uint32_t width, uint32_t height)
{
    return width % CP_CELL_SIDE == 0 && height % CP_CELL_SIDE == 0;
}

static bool could_hold_screen(uint32_t width, uint32_t height)
{
    return width >= CP_SCREEN_WIDTH && width <= MAX_CANVAS_WIDTH && height >= CP_SCREEN_HEIGHT &&
           height <= MAX_CANVAS_HEIGHT;
}

uint32_t cp_likely_zoom(const cp_image *image, uint32_t block_size)
{
    uint32_t fitting = 0;
    for (uint32_t zoom = 1; zoom <= block_size; zoom++) {
        if (block_size % zoom) continue;
        const uint32_t width = image->width / zoom, height = image->height / zoom;
        if (find_canvas(width, height)) return zoom;
        /* Whatever fits the screen as it is may just be drawn with large pixels. */
        const bool fits = width <= CP_SCREEN_WIDTH && height <= CP_SCREEN_HEIGHT;
        if (!fitting && (fits ? is_whole_cells(width, height) : could_hold_screen(width, height)))
            fitting = zoom;
    }
    return fitting ? fitting : 1;
}

cp_image cp_rescale(cp_ctx *ctx, const cp_image *image, uint32_t zoom, uint32_t stretch)
{
    if (zoom == 1 && stretch == 1) return *image;
    cp_image scaled = {image->width / zoom * stretch, image->height / zoom, 1};
    uint32_t *to = scaled.pixels = CP_NEW(ctx, uint32_t, (size_t)scaled.width * scaled.height);
    for (size_t y = 0; y < scaled.height; y++)
        for (size_t x = 0; x < scaled.width; x++)
            *to++ = image->pixels[(y * image->width + x / stretch) * zoom];
    return scaled;
}

/* The places that a screen's top left corner can have, both ends included. */
typedef struct {
    int left, right, top, bottom;
} corner_range;

/* Narrows the range to the screens that cover all that differs from the first pixel. */
static corner_range cover_content(const cp_image *image, corner_range range)
{
    const uint32_t *pixel = image->pixels;
    for (int y = 0; y < (int)image->height; y++)
        for (int x = 0; x < (int)image->width; x++)
            if (!same_pixel(*pixel++, image->pixels[0]))
                range = (corner_range){
                    CP_MAX(range.left, x + 1 - CP_SCREEN_WIDTH), CP_MIN(range.right, x),
                    CP_MAX(range.top, y + 1 - CP_SCREEN_HEIGHT), CP_MIN(range.bottom, y)};
    return range;
}

/* Lists the screens up to `reach` pixels each way from the usual one, nearest first. */
static void list_screens(cp_ctx *ctx, const canvas *usual, corner_range range, int reach,
                         cp_framing *framing)
{
    const int x = CP_MAX(range.left, CP_MIN(usual->x, range.right));
    const int y = CP_MAX(range.top, CP_MIN(usual->y, range.bottom));
    for (int distance = 0; distance <= 2 * reach; distance++)
        for (int across = 0; across <= CP_MIN(distance, reach); across++)
            for (int quarter = 0; quarter < 4; quarter++) {
                const int down = distance - across;
                const int left = quarter & 2 ? x - across : x + across;
                const int top = quarter & 1 ? y - down : y + down;
                if (down > reach || (quarter & 2 && !across) || (quarter & 1 && !down) ||
                    left < range.left || left > range.right || top < range.top ||
                    top > range.bottom)
                    continue;
                CP_PUSH(
                    ctx, framing->windows,
                    (cp_window){(uint32_t)left, (uint32_t)top, CP_SCREEN_WIDTH, CP_SCREEN_HEIGHT});
            }
}

cp_framing cp_find_framing(cp_ctx *ctx, const cp_image *image)
{
    cp_framing framing = {0};
    const int spare_x = (int)image->width - CP_SCREEN_WIDTH;
    const int spare_y = (int)image->height - CP_SCREEN_HEIGHT;
    const canvas *known = find_canvas(image->width, image->height);
    const bool is_cells = is_whole_cells(image->width, image->height);
    /* Whole cells with room on two sides only are a wide or a tall picture. */
    const bool may_have_border = known ? spare_y > 0 : !is_cells || (spare_x && spare_y);
    if (may_have_border && could_hold_screen(image->width, image->height)) {
        const canvas centred = {.x = spare_x / 2, .y = spare_y / 2};
        const corner_range anywhere = {0, spare_x, 0, spare_y};
        const corner_range range = cover_content(image, anywhere);
        framing.has_border_art = range.left > range.right || range.top > range.bottom;
        if (!framing.has_border_art)
            list_screens(ctx, known ? known : &centred, range, known ? 1 : CP_CELL_SIDE / 2,
                         &framing);
        else if (known && known->is_emulator)
            list_screens(ctx, known, anywhere, 1, &framing);
    }
    if (is_cells && (!framing.windows.count || framing.has_border_art))
        CP_PUSH(ctx, framing.windows, (cp_window){0, 0, image->width, image->height});
    return framing;
}
