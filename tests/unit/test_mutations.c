/* Every reader, on seeded damage to real files: it must accept, or refuse with a message. */
#include "formats/base/file.h"
#include "tests/support/damage.h"
#include "tests/support/fuzz_target.h"
#include "tests/unit/unit.h"

enum { ROUNDS = 60 };

static const struct {
    const char *target, *path;
} seeds[] = {
    {"list", "templates/common/project.list"},
    {"img", "samples/slideshow/art/dusk.png"},
    {"sprites", "templates/common/art/gem.png"},
    {"map", "samples/night-flight/art/city.tmx"},
    {"song", "tests/fixtures/song/theme.json"},
    {"traj", "tests/fixtures/traj/swoop.json"},
    {"stream", "tests/fixtures/streams/sample.fast"},
    {"stream", "tests/fixtures/streams/sample.lz"},
    {"stream", "tests/fixtures/streams/sample.max"},
    {"stream", "tests/fixtures/streams/sample.dense"},
    {"image", "tests/fixtures/media/small.crt"},
    {"image", "tests/fixtures/media/small.prg"},
    {"sfx", "tests/fixtures/media/small.prg"},
};

START_TEST(damage_is_accepted_or_refused)
{
    cp_file file;
    ck_assert(cp_read(test_ctx, seeds[_i].path, cp_in(NULL), &file));
    ck_assert(fuzz_target(seeds[_i].target, file));
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < ROUNDS; round++)
        fuzz_target(seeds[_i].target, (cp_file){file.path, damaged(test_ctx, file.content, &seed)});
    ck_assert(!fuzz_target(seeds[_i].target, (cp_file){file.path, {0}}));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, damage_is_accepted_or_refused, 0, CP_COUNT(seeds));
}
