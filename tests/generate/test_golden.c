/* What a seed yields is a promise to users. If one of these fails, fix the code, not the test. */
#include "base/bits.h"
#include "boards.h"
#include "recipes.h"

enum { MOST = 1000 };

/* The last of `count` puzzles, and a digest of them all. */
static const struct {
    struct settings settings;
    size_t count;
    uint64_t digest;
    const char *last;
} golden[] = {
    /* clang-format off */
    {{.seed = 1}, 1000, 0x7a930d0833048fea,
     "..9....6..24.....9...67...3....3....84..2.6..9.7.6.1.4.....3.7........5.28..9...."},
    {{.seed = 2, .symmetry = NF_SYMMETRY_ROTATE180}, 50, 0xa8d54314dc5426ee,
     "6...1..2......4..9.13....8...79....3.5.....9.4....81...2....43.1..6......3..7...6"},
    {{.seed = 3, .symmetry = NF_SYMMETRY_ROTATE90}, 50, 0x03e51239fd6fa876,
     ".89..3.4.2.......6...8.4..25.7.8.1.....5.1.....6.7.8.59..7.5...6.......4.4.1..27."},
    {{.seed = 4, .symmetry = NF_SYMMETRY_MIRROR}, 50, 0xe8abf1859cb3b733,
     ".31...92..6.....7.7.......13.5.9.1.2....6....9..312..7....2....1.7...3.4..98.72.."},
    {{.seed = 5, .symmetry = NF_SYMMETRY_FLIP}, 50, 0x5ff93bca5851bc85,
     "...2....468..9.2.135...8.9..2.98......8.52....6.37....89...7.4.53..4.9.2...6....5"},
    {{.seed = 6, .symmetry = NF_SYMMETRY_DIAGONAL}, 50, 0xe6dc428ebcf80ad8,
     "9.45...8..8....6..5.7....9.3...1.46....46...2.....8.1..7.6.....4.62.5..3....7..4."},
    {{.seed = 7, .fewest = 30, .most = 36}, 50, 0x4a52236f00c84701,
     "....8.9..973...6.5..89..1.3.5.81..3....5392..1..4765.....12.86.6.7..8.5...17..3.."},
    {{.seed = 8, .fewest = 50}, 50, 0xef540436adf231e8,
     ".543.16..769..23.581.6.9.475.7194863..67.3.5.43826597.942518..66....75.....4...98"},
    {{.seed = 9, .most = 21}, 10, 0xaad18025f8557abe,
     "...72.5.8.......3...4..1...85.....9....6...4.........1.3....21.9..86....2...5...."},
    {{.seed = 10, .most = 19}, 3, 0x1538e207a45f2294,
     "........42..8..6.19.4.3............21......9..5.7.6..............7........5.9..13"},
    {{.seed = 11, .most = 23, .symmetry = NF_SYMMETRY_ROTATE180}, 5, 0x856bb918bfaf135b,
     "..61.........8..4.8.....5.3.....9.241.......935.8.....9.4.....1.7..3.........24.."},
    {{.seed = 12, .level = NF_LEVEL_EASY, .symmetry = NF_SYMMETRY_ROTATE180}, 30, 0xbf7d13d75154a1aa,
     "...1...75.659.8.1..245...8...62..1.....8.3.....3..79...9...542..3.4.189.24...9..."},
    {{.seed = 13, .level = NF_LEVEL_MEDIUM, .symmetry = NF_SYMMETRY_ROTATE180}, 30, 0x45a239efaf143c37,
     "65...1.......84.5...97..1...7....8..4..329..1..1....3...6..75...1.84.......5...86"},
    {{.seed = 14, .level = NF_LEVEL_HARD, .symmetry = NF_SYMMETRY_ROTATE180}, 30, 0xb15485302a737608,
     "2..3..4....78...36..56...9.4.....97.8..4.9..5.79.....4.9...26..61...85....2..1..7"},
    {{.seed = 15, .level = NF_LEVEL_EXPERT, .symmetry = NF_SYMMETRY_ROTATE180}, 30, 0x8cb95b5413ba5c82,
     "....48.9....6.7..5.....93..49..8.5.7.16...24.5.7.6..81..19.....9..8.4....8.17...."},
    {{.seed = 16, .level = NF_LEVEL_DIABOLICAL, .symmetry = NF_SYMMETRY_ROTATE180}, 30, 0x5ffa013e02915bb5,
     "..9..8.6..3....5.1465..........47..81.......77..59..........1269.1....8..8.4..3.."},
    {{.seed = 17, .level = NF_LEVEL_EXPERT, .fewest = 38, .most = 42}, 10, 0x7e6fc66a61d6b5fd,
     "8.57.6.9.9.4..8.76276..3.58...2.9..7..3.8..24.293..8..64.9.2...582.3..193.18.5.4."},
    {{.seed = 18, .floor = 30, .ceiling = 42}, 10, 0x7b2a4fd704a35c47,
     "5...3......27..4.5.....8.31......7.482...9.....72..3........162.............91.53"},
    {{.seed = 19, .floor = 83}, 2, 0xe4ca4680974b07e2,
     "....3.8.1.....8..9......37..6....1.....18....91.5.4...4.2.5....6..9.....7.8.2.56."},
    {{.seed = 20, .techniques = TECHNIQUE(X_WING)}, 3, 0x3c19832aeb7fce5b,
     ".7....3.963.8.7......35.......5.....91.463..73...19.5.....7.4..4........29...17.."},
    {{.seed = 21, .techniques = TECHNIQUE(BUG) | TECHNIQUE(TURBOT_FISH)}, 5, 0x9742f634a722e4cb,
     "......6...14.......8..53..95...........2..17..3.9.......5..142....5.6...79.8...1."},
    {{.seed = 22, .techniques = TECHNIQUE(X_WING), .level = NF_LEVEL_DIABOLICAL}, 3, 0x01c006cd2ba56c77,
     "....96.....6..3.7.8...2..4...25....4.8......95....71...7.......13.........921.8.."},
    /* clang-format on */
};

static uint64_t digest_of(const uint8_t *bytes, size_t count) {
    uint64_t digest = 0;
    for (size_t i = 0; i < count; i++)
        digest = random_mix(digest + bytes[i] + 1);
    return digest;
}

static void assert_board(const uint8_t *cells, const char *expected) {
    char text[82];
    board_to_text(cells, text);
    assert_string_equal(text, expected);
}

TEST(recipes_yield_the_same_puzzles_for_ever) {
    static uint8_t boards[MOST * 81], verdicts[MOST];
    nf_context *context = nf_context_new();
    for (size_t i = 0; i < LENGTH(golden); i++) {
        nf_recipe *recipe = recipe_for(golden[i].settings);
        size_t count = golden[i].count;
        assert_ok(nf_generate_many(context, recipe, 0, 1, count, boards, NULL, NULL, verdicts));
        assert_board(boards + (count - 1) * 81, golden[i].last);
        assert_int_equal(digest_of(boards, count * 81), golden[i].digest);
        nf_recipe_free(recipe);
    }
    nf_context_free(context);
}

TEST(the_largest_seed_and_minimising_never_change) {
    nf_context *context = nf_context_new();
    nf_recipe *recipe = recipe_for((struct settings){.seed = UINT64_MAX, .full = 1});
    uint8_t board[81], verdict;
    assert_ok(nf_generate_many(context, recipe, UINT64_MAX, 1, 1, board, NULL, NULL, &verdict));
    assert_board(
        board, "874259631251643798936781542315927864768314925429568317597432186143876259682195473");
    assert_ok(nf_minimize_many(context, NULL, board, 1, NF_SYMMETRY_MIRROR, 7, board, &verdict));
    assert_board(
        board, "..4...6.....6.3...9.......2.1.....6.76.....25..95.83...........14..7..59.82.9.47.");
    nf_recipe_free(recipe);
    nf_context_free(context);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recipes_yield_the_same_puzzles_for_ever),
        cmocka_unit_test(the_largest_seed_and_minimising_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
