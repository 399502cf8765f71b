/* Links to f-puzzles and SudokuPad, SudokuPad's own forms, and the text of ISS. */
#include "base/bits.h"
#include "expect.h"
#include "text/scan/lz_string.h"

/* The lz-string package made this from an f-puzzles 4x4 with a title beyond ASCII. It has a plus
 * sign and two slashes together. */
static const char DATA[] =
    "N4IgzglgXgpiBcAWANCALhNAbO8QEvAagkF4NwAD2BDAIwGMATGAMwHMALCAKwGssBbQSP/A//IAGEKiYAnCLQQB"
    "tGaABu5LAFdcARjEQFMAHYI04tQF9kwU+bPGAusnkWLIJatwBmLTv3xDJq7ftmTspqCABMHnoGRjAOfnaWCY7OIU"
    "gRXj4x1rYg5LoYnLoQrGhRJkA===";
#define KNIGHTS SMALL " rules=anti-knight"

TEST(every_long_form_is_read) {
    static const char *const STARTS[] = {
        "https://www.f-puzzles.com/?load=",
        "f-puzzles.com/?solve&load=",
        "https://sudokupad.app/fpuzzles",
        "http://beta.sudokupad.app/fpuz",
        "https://app.crackingthecryptic.com/sudoku/fpuzzles",
        "sudokupad.app/?puzzleid=fpuzzles",
        "https://sudokupad.svencodes.com/puzzle/fpuz",
        "https://sudokupad.app/sudoku/?setting-nogrid=0&puzzleid=fpuz",
        "https://sudokupad.app/scf?puzzleid=fpuzzles",
        "fpuzzles",
        ""};
    for (size_t i = 0; i < LENGTH(STARTS); i++)
        EXPECT(JOIN(STARTS[i], DATA, "?setting-a=1&setting-b=0\n"), KNIGHTS, .fields = true,
               .warnings = true, .step = 64);
}

TEST(a_link_is_read_as_servers_and_people_pass_it_on) {
    const char *link = JOIN("https://sudokupad.app/fpuzzles", DATA);
    EXPECT(
        changed_all(changed_all(changed_all(link + strlen("https://"), "+", "%2b"), "//", "/%2F"),
                    "=", "%3D"),
        KNIGHTS);
    EXPECT(changed_all(link, "=", ""), KNIGHTS);
    EXPECT(JOIN("Try [this](", link, ")."), KNIGHTS);
    EXPECT(JOIN(changed_all(changed_all(link, "+", " "), "=", ""), " rules=diagonal"),
           SMALL " rules=diagonal,anti-knight");
    EXPECT(changed_all(link, "//", "/") + strlen("https:/"), KNIGHTS);
    EXPECT(JOIN("id,link\n7,", link, "\n"), KNIGHTS " [id=7]", .fields = true);
}

TEST(other_links_are_refused_by_name) {
    EXPECT("f-puzzles.com/?load=1234", "1:21: the link is cut short*");
    EXPECT(JOIN("f-puzzles.com/?load=", changed(DATA, DATA + 100, "")),
           "1:21: the link is cut short*");
    EXPECT("https://sudokupad.app/abc123\nhttps://sudokupad.app/me/my-puzzle\nf-puzzles.com/"
           "?id=abcd1234\n"
           "https://app.crackingthecryptic.com/sudoku/scf4567890\n",
           "1:1: this link has only a short ID*\n2:1: this link has only a short ID*\n"
           "3:1: this link has only a short ID*\n4:1: this link has only a short ID*");
    EXPECT(JOIN("https://sudokumaker.app/?puzzle=", DATA), "1:1: Sudoku Maker's links*");
    EXPECT("Taken from https://app.crackingthecryptic.com/sudoku/abc123\n" EASY, EASY);
}

/* A link whose JSON has a long run of one character. */
static void expect_packed(char repeated, size_t count, const char *expected) {
    nf_buffer json = {0}, link = {0}, got = {0};
    nfi_put(&json, "{\"grid\":");
    memset(nfi_extend(&json, count), repeated, count);
    nfi_put_char(&json, '}');
    nfi_put(&link, "fpuz");
    nfi_pack(span_of(json.text), &link);
    transcribe(link.text, link.length, (struct read_options){0}, AT_ONCE, &got);
    assert_non_null(strstr(got.text, expected));
    nfi_buffer_release(&json);
    nfi_buffer_release(&link);
    nfi_buffer_release(&got);
}

TEST(packing_is_lz_strings_and_unpacking_has_limits) {
    nf_buffer out = {0};
    nfi_pack(span_of("{\"abababab\":\"\xc3\xa9\xe2\x82\xac\xf0\x9f\x98\x80 aaaaaaa\"}"), &out);
    assert_string_equal(out.text, "N4IghgRp0SBcICXgagkLwbgAPYARh7sIBfIA");
    nf_buffer_clear(&out);
    nfi_pack(span_of(JOIN("{\"puzzle\":\"", DATA, "\"}")), &out);
    EXPECT(out.text, "1:1: this link holds another link");
    nfi_buffer_release(&out);
    expect_packed(' ', NF_MAX_RECORD_BYTES, "over the limit of 1 MiB");
    expect_packed('[', 1000, "nesting is over the limit");
}

/* ---- SudokuPad ------------------------------------------------------------------------------ */

/* SudokuPad's own code shortened this, and packed it. */
static const char SHORTENED[] =
    "{id:'x',metadata:{rules:'Normal sudoku rules apply.',antiking:f},cs:50,ce:[[{v:1},,,],[,"
    ",{v:3},],[,{v:2},,],[,,,{v:4}]],re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],"
    "[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],ca:[{v:'title: It\\'s mine'},{sum:7,"
    "unique:t,ce:[[0,1],[0,2]],v:7,c1:#0,c:#F}]}";
static const char PACKED[] =
    "N4SwJgXA5AHlA0BbApgFwIZnRiwBOArgDbIDO0AcgPZ6LpEAEpBYVA1gQ4SaQ+gA78iATwB0CdADtUINiEkBzCAD"
    "MAvvADG5AKwAGTcggBtI8ABuEAIzr48ALrwjt8xADM6h05cAmG59vwLgAsqnYOeIYmRvq6nvqWnpbwsY5JCZ7R8N"
    "5x8K6JWfl5Gd7JniUJjq6llfDpjkYl2Y4leTVNRlVFDhroxi5QMqgkEAwAkqgAOlC8iPLIUOrAzIgQAOzwBJIgAI"
    "4EhqgGxpkVmdkOFusalhAAxPoatwBioapAA=";
#define CAGED SMALL " cages=7:r1c2,r1c3"

static const char *sudokupad(const char *members) {
    return changed_all(JOIN("{`cells`:[[{`value`:`1`},{},{},{}],[{},{},{`value`:3},{}],[{},{`value`"
                            ":2},{},{}],[{},{},{},{`value`:4}]],"
                            "`regions`:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],"
                            "[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],\n",
                            members, "}"),
                       "`", "\"");
}

TEST(sudokupads_own_form_is_read_if_it_has_no_drawings) {
    EXPECT(SHORTENED, CAGED, .warnings = true);
    EXPECT(JOIN("https://sudokupad.app/scl", PACKED, "\nsudokupad.app/ctc", PACKED),
           CAGED "\n" CAGED, .warnings = true, .step = 64);
    EXPECT(sudokupad("`lines`:[],`global`:[`antiking`,`antixv`],`metadata`:{`antiknight`:true}"),
           SMALL " rules=anti-knight,anti-king,all-xv", .warnings = true);
    EXPECT(sudokupad("`cages`:[{`value`:`rules: Evens touch.`}]"), SMALL " ! 'rules' says more*",
           .warnings = true);
    EXPECT(sudokupad("`lines`:[{`wayPoints`:[[0.5,0.5],[1.5,1.5]]}]"),
           "2:2: this SudokuPad puzzle has lines*");
    EXPECT(sudokupad("`cages`:[{`cells`:[[0,0],[0,1]],`value`:`4`}]"),
           "2:10: this SudokuPad puzzle has outlines*");
    EXPECT(sudokupad("`cages`:[{`cells`:[[0,4]],`unique`:true}]"),
           "2:20: cage 1: r1c5 is off the 4x4 board");
    EXPECT(sudokupad("`global`:[`antisnake`]"), "2:16: the negative rule 'snake'*");
    EXPECT("{ce:[[,,,,],[,,,,],[,,,,],[,,,,]]}", "1:6: this picture is 4 cells by 5*");
    EXPECT("{ce:[[,,,],[,,,],[,,,],[,,,{v:4}]]}", "...............4 ! *", .warnings = true);
}

TEST(sudokupads_short_code_is_read) {
    const char *link = "https://sudokupad.app/scf5NlQ19j9mGca3OIN1bWGk2m41TjS79";
    EXPECT(link, EASY);
    EXPECT(JOIN(link, "x?setting-a=1"), EASY " rules=diagonal");
    EXPECT(JOIN(link, "*wta**x*ax"), EASY " rules=windoku");
    EXPECT(JOIN(link, "*k"), "1:*");
    EXPECT(changed(link, link + 45, ""), "1:26: this SudokuPad code has*");
}

/* ---- ISS ------------------------------------------------------------------------------------ */

#define GIVENS ".Shape~4x4.~R1C1_1~R2C3_3~R3C2_2~R4C4_4"

TEST(iss_constraints_are_read) {
    static const char *const CASES[][2] = {
        {".Diagonal~1.AntiKnight.AntiKing.DisjointSets.Windoku",
         "rules=windoku,anti-knight,anti-king,rising-diagonal,disjoint"},
        {".StrictKropki.StrictXV.Diagonal~-1",
         "rules=falling-diagonal,non-consecutive,all-black-dots,all-xv"},
        {".AntiConsecutive.BlackDot~R1C1~R1C2",
         "rules=non-consecutive whispers=r1c1,r1c2 black-dots=r1c1,r1c2"},
        {".NoBoxes.Jigsaw~0001011122332233", "regions=1112122233443344"},
        {".Jigsaw~0111101111011110", "extra-regions=r1c1,r2c2,r3c3,r4c4"},
        {".Entropic~R1C1~R1C2~R2C2~LOOP", "entropic-lines=r1c1,r1c2,r2c2,r1c1"},
        {".NoBoxes", "regions=................"},
        {".Cage~4~r1c1~r1c2.Thermo~R1C1~R2C2.GreaterThan~R4C4~R4C3~R4C4",
         "cages=4:r1c1,r1c2 thermometers=r1c1,r2c2;r4c3,r4c4"},
        {".Arrow~R4C4~R3C3.PillArrow~2~R1C2~R1C1~R2C2~R3C3~R3C4",
         "arrows=r4c4,r3c3;2:r1c1,r1c2,r2c2,r3c3,r3c4"},
        {".Whisper~3~R1C1~R1C2.Lockout~2~R1C1~R1C2.Modular~3~R1C1~R1C2",
         "whispers=3:r1c1,r1c2 lockout-lines=r1c1,r1c2 modular-lines=r1c1,r1c2"},
        {".WhiteDot~R1C1~R1C2~R2C1.V~R3C3~R3C4", "white-dots=r1c1,r1c2;r1c1,r2c1 xv=V:r3c3,r3c4"},
        {".Quad~R2C2~2~3.SameValues~2~R1C1~R3C3",
         "quadruples=23:r2c2,r2c3,r3c2,r3c3 clones=r1c1/r3c3"},
        {".Indexing~C~R1C1~R2C1.Indexing~R~R1C2", "column-indexers=r1c1;r2c1 row-indexers=r1c2"},
        {".LittleKiller~5~R3C1.LittleKiller~5~R4C3.LittleKiller~5~R2C4.LittleKiller~5~R1C2",
         "little-killers=5:r3c1,r4c2;5:r4c3,r3c4;5:r2c4,r1c3;5:r1c2,r2c1"},
        {".Sandwich~0~C2.XSum~R1~~5",
         "sandwiches=0:r1c2,r2c2,r3c2,r4c2 x-sums=5:r1c4,r1c3,r1c2,r1c1"},
        {".Pair~vzI~_Slow~R1C1~R1C2~~R2C1~R2C2.PairX~MGD~~R1C1~R1C2",
         "slow-thermometers=r1c1,r1c2;r2c1,r2c2 nabners=r1c1,r1c2"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++)
        EXPECT(JOIN(GIVENS, CASES[i][0]), JOIN(SMALL " ", CASES[i][1]), .step = 32);
}

TEST(iss_text_may_be_on_several_lines_or_in_a_link) {
    const char *read = SMALL " rules=anti-king thermometers=r1c1,r1c2,r1c3";
    EXPECT("Mine\n  .AntiKing\r\n.Thermo~R1C1~\nR1C2\n~R1C3\n\n# The givens, e.g. ~\n" GIVENS
           "\n\nEnjoy it.\n",
           read);
    EXPECT("https://sigh.github.io/Interactive-Sudoku-Solver/?q=" GIVENS
           ".AntiKing.Thermo%7ER1C1%7ER1C2%7ER1C3&x=1",
           read);
    EXPECT("id,puzzle\n1," GIVENS "\n2," GIVENS ".AntiKing\n", SMALL "\n" SMALL " rules=anti-king");
    EXPECT(GIVENS "\n.Shape~4x4.~R1C1_2\n", "2:13: 'R1C1_2' contradicts an earlier given*");
    EXPECT(GIVENS "\n.Shape~4x4.~R1C1_2\n", SMALL "\n2...............", .format = NF_FORMAT_LINE);
    EXPECT(EASY "\n\n.Thermo~R1C1~R1C2\n", EASY "\n3:1: these ISS constraints have no givens*");
}

TEST(other_iss_constraints_are_refused_by_name) {
    EXPECT(".GlobalEntropy\n" GIVENS, "1:2: the ISS constraint 'GlobalEntropy' is not supported");
    EXPECT(".Or.~R1C1_1.~R1C1_2.End", "1:2: the ISS constraint 'Or' is not supported");
    EXPECT(".Pair~EAEB~~R1C1~R1C2", "1:2: the ISS constraint 'Pair' is not supported, since*");
    EXPECT(".Shape~9x9~0-8", "1:2: the ISS constraint 'Shape' is not supported with other values*");
    EXPECT(".Modular~2~R1C1~R1C2", "1:2: the ISS constraint 'Modular' is not supported with*");
    EXPECT(".Entropic~R1C1~R1C2~R2C2~R1C1",
           "1:2: the ISS constraint 'Entropic' is not supported with*");
    EXPECT(".Renban~R1C1~R1C2~R2C2~R1C2",
           "1:2: the ISS constraint 'Renban' is not supported with*");
    EXPECT(".Thermo~R1C1~RaC1", "1:14: '.Thermo' has RaC1, which is off the 9x9 board");
    EXPECT(".Cage~R1C1~R1C2", "1:7: '.Cage' needs a number, not 'R1C1'");
    EXPECT(".AntiKnight~2", "1:13: '.AntiKnight' needs no more arguments, not '2'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_long_form_is_read),
        cmocka_unit_test(a_link_is_read_as_servers_and_people_pass_it_on),
        cmocka_unit_test(other_links_are_refused_by_name),
        cmocka_unit_test(packing_is_lz_strings_and_unpacking_has_limits),
        cmocka_unit_test(sudokupads_own_form_is_read_if_it_has_no_drawings),
        cmocka_unit_test(sudokupads_short_code_is_read),
        cmocka_unit_test(iss_constraints_are_read),
        cmocka_unit_test(iss_text_may_be_on_several_lines_or_in_a_link),
        cmocka_unit_test(other_iss_constraints_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
