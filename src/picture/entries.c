/* Four cues tell a player's digit from a given: handwriting, the ink's colour, the weight of the
 * type, and shading behind the givens. Each first finds what the givens look like in this picture,
 * and says nothing unless some digits clearly differ from that. */
#include "picture/entries.h"

#include "picture/point.h"
#include "picture/sort.h"
#include "picture/styles.h"

/* A Sudoku has 17 givens or more, of which a few may be highlighted or missed. */
enum { FEWEST_ALIKE = 13 };

/* Probabilities of an entry. The solver may overrule any; the last two leave a cell doubtful. */
#define CLEAR 0.995f
#define LIKELY 0.7f
#define UNLIKELY 0.3f

struct digit {
    int cell, value;
    struct cell_style style;
    float handwriting; /* the network's log-odds */
    bool is_sure;      /* that there is a digit at all; only these say what givens look like */
    float entry;
};

struct blank {
    int cell;
    struct colour paper;
};

struct board {
    struct digit digits[81];
    int count;
    struct blank blanks[81];
    int blank_count;
    bool is_screenshot;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared. */
#define FOR_EACH_DIGIT(each, board)                                                                \
    for (struct digit *each = (board)->digits; each < (board)->digits + (board)->count; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

static float logistic(float odds) {
    return 1 / (1 + expf(-odds));
}

/* Rises from 0 at `low` to CLEAR at `high`. */
static float ramp(float value, float low, float high) {
    return value <= low ? 0 : lesser(logistic(11 * ((value - low) / (high - low) - 0.5f)), CLEAR);
}

static float brightness(struct colour colour) {
    return (colour.channels[0] + colour.channels[1] + colour.channels[2]) / 3;
}

/* How far apart two colours are in hue and saturation, and by `share` in brightness too. */
static float difference(struct colour a, struct colour b, float share) {
    float lighter = brightness(a) - brightness(b), sum = 3 * lighter * lighter * share * share;
    for (int i = 0; i < 3; i++) {
        float rest = a.channels[i] - b.channels[i] - lighter;
        sum += rest * rest;
    }
    return sqrtf(sum);
}

static bool is_same_paper(struct colour a, struct colour b) {
    return difference(a, b, 1) < 5;
}

static int blanks_like(const struct board *board, struct colour paper) {
    int count = 0;
    for (int i = 0; i < board->blank_count; i++)
        count += is_same_paper(board->blanks[i].paper, paper);
    return count;
}

static int digits_on(struct board *board, struct colour paper) {
    int count = 0;
    FOR_EACH_DIGIT (digit, board)
        count += is_same_paper(digit->style.paper, paper);
    return count;
}

static int squared_distance(int cell, int other) {
    int down = other / 9 - cell / 9, right = other % 9 - cell % 9;
    return down * down + right * right;
}

/* In a photograph, one or two digits that look odd are more likely under a stain or a glare. */
static int fewest_entries(const struct board *board) {
    return board->is_screenshot ? 1 : 3;
}

/* ---- Handwriting ---------------------------------------------------------------------------- */

static float darkness(const struct digit *digit) {
    return 1 - brightness(digit->style.ink) / greater(brightness(digit->style.paper), 1);
}

/* The log-odds that come from being paler than the print nearby, which has the same light and
 * blur, or from another height than the same digit has in print. */
static float unlike_print(struct board *board, const struct digit *digit, float print) {
    float sum = 0, total = 0, misfit = INFINITY;
    FOR_EACH_DIGIT (other, board) {
        if (other == digit || !other->is_sure || other->handwriting > print)
            continue;
        float weight = 1 / (float)squared_distance(digit->cell, other->cell);
        sum += weight * darkness(other);
        total += weight;
        if (other->value == digit->value)
            misfit = lesser(misfit, fabsf(digit->style.height / other->style.height - 1));
    }
    float paler = sum > 0 ? 1 - darkness(digit) * total / sum : 0;
    return clamped(30 * (paler - 0.1f), -2, 5) +
           (misfit < INFINITY ? clamped(40 * (misfit - 0.06f), -2, 2) : 0);
}

static void by_handwriting(struct board *board) {
    float odds[81];
    int count = 0, written = 0;
    FOR_EACH_DIGIT (digit, board)
        if (digit->is_sure)
            odds[count++] = digit->handwriting;
    nfi_sort(odds, count);
    /* A puzzle that was copied out by hand has no print, and all its digits are givens. */
    if (count < FEWEST_ALIKE || odds[FEWEST_ALIKE - 1] >= 0)
        return;
    float print = odds[FEWEST_ALIKE - 1];
    FOR_EACH_DIGIT (digit, board)
        written += digit->is_sure && digit->handwriting > 2;
    /* Blurred print can look a little handwritten, so the first handwritten digit needs most proof.
     */
    FOR_EACH_DIGIT (digit, board) {
        int others = written - (digit->is_sure && digit->handwriting > 2);
        float total = digit->handwriting + (others == 0 ? -3.0f : others == 1 ? -1.0f : 1.0f);
        if (written > (board->is_screenshot ? 2 : 0))
            total += unlike_print(board, digit, greater(print, -3));
        digit->entry = total < -5 ? 0 : logistic(total);
    }
}

/* ---- Colour --------------------------------------------------------------------------------- */

/* In a photograph the light varies, so ink is measured against its own paper; but not against
 * paper so dark that its colour is mostly noise. */
static struct colour ink_of(const struct board *board, const struct digit *digit) {
    struct colour ink = digit->style.ink;
    if (!board->is_screenshot && darkness(digit) > 0)
        for (int i = 0; i < 3; i++)
            ink.channels[i] *= 255 / greater(digit->style.paper.channels[i], 130);
    return ink;
}

/* Thin strokes come out paler, and blurred ones much paler, so brightness counts for less. */
static float ink_difference(const struct board *board, const struct digit *a,
                            const struct digit *b) {
    return difference(ink_of(board, a), ink_of(board, b), board->is_screenshot ? 0.4f : 0.1f);
}

/* Of the inks that enough digits have, the givens' is the plainest: strong, and nearest to grey. */
static const struct digit *plainest_ink(struct board *board, float tolerance) {
    const struct digit *best = NULL;
    float most = -INFINITY;
    FOR_EACH_DIGIT (digit, board) {
        int alike = 0;
        float merit = 0;
        FOR_EACH_DIGIT (other, board)
            if (other->is_sure && ink_difference(board, digit, other) < tolerance) {
                alike++;
                merit += fabsf(brightness(other->style.ink) - brightness(other->style.paper)) -
                         difference(ink_of(board, other), (struct colour){{0}}, 0);
            }
        if (alike >= FEWEST_ALIKE && merit / (float)alike + (float)alike > most) {
            most = merit / (float)alike + (float)alike;
            best = digit;
        }
    }
    return best;
}

/* Apps also colour the selected digit, its like, and digits that clash, whether given or not. So an
 * ink that only one value has proves little. */
static float trust_in_ink(struct board *board, const struct digit *digit, float tolerance) {
    int alike = 0, unlike = 0;
    FOR_EACH_DIGIT (other, board) {
        bool same_ink = ink_difference(board, digit, other) < tolerance;
        if (same_ink && other->value != digit->value)
            return CLEAR;
        alike += same_ink;
        unlike += !same_ink && other->value == digit->value;
    }
    struct colour paper = digit->style.paper;
    if (alike == 1 && blanks_like(board, paper) + digits_on(board, paper) >= 9)
        return CLEAR;
    return unlike ? LIKELY : UNLIKELY;
}

/* Ink varies with the light, but by degrees. So the givens are the digits that small steps of
 * colour lead to from the plainest. Gives each digit's step from them, which is 0 for a given. */
static void steps_from_givens(const struct board *board, const struct digit *given, float tolerance,
                              float steps[81]) {
    for (int i = 0; i < 81; i++)
        steps[i] = INFINITY;
    while (given) {
        steps[given - board->digits] = 0;
        const struct digit *next = NULL;
        for (int i = 0; i < board->count; i++) {
            steps[i] = lesser(steps[i], ink_difference(board, given, &board->digits[i]) + 0.01f);
            if (steps[i] > 0 && steps[i] < tolerance)
                next = &board->digits[i];
        }
        given = next;
    }
}

static void by_colour(struct board *board) {
    const float tolerance = board->is_screenshot ? 16 : 24;
    const struct digit *given = plainest_ink(board, tolerance);
    if (!given)
        return;
    float steps[81];
    steps_from_givens(board, given, tolerance, steps);
    int others = 0;
    for (int i = 0; i < board->count; i++)
        others += steps[i] > 1.3f * tolerance && board->digits[i].is_sure;
    if (others < fewest_entries(board))
        return;
    FOR_EACH_DIGIT (digit, board) {
        float entry = lesser(ramp(steps[digit - board->digits], 0.6f * tolerance, 1.6f * tolerance),
                             trust_in_ink(board, digit, tolerance));
        digit->entry = greater(digit->entry, entry);
    }
}

/* ---- Weight and shading --------------------------------------------------------------------- */

/* Splits sorted widths where the two groups' means are the most standard deviations apart. Returns
 * that number, and gives the means. */
static float split_widths(const float *widths, int count, int fewest, float *thin, float *bold) {
    float most = 0;
    for (int split = fewest; split <= count - FEWEST_ALIKE; split++) {
        float means[2] = {0, 0}, variance = 1e-3f;
        for (int i = 0; i < count; i++)
            means[i >= split] += widths[i] / (float)(i < split ? split : count - split);
        for (int i = 0; i < count; i++)
            variance += powf(widths[i] - means[i >= split], 2) / (float)count;
        float apart = (means[1] - means[0]) / sqrtf(variance);
        if (apart > most) {
            most = apart;
            *thin = means[0];
            *bold = means[1];
        }
    }
    return most;
}

/* Givens are the bold ones. Digits differ in any type, so some value must come in both weights. */
static void by_weight(struct board *board) {
    float widths[81], thin = 0, bold = 0, ratio = 1;
    for (int i = 0; i < board->count; i++)
        widths[i] = board->digits[i].style.stroke;
    nfi_sort(widths, board->count);
    float apart = split_widths(widths, board->count, fewest_entries(board), &thin, &bold);
    if (apart < (board->is_screenshot ? 4.0f : 6.0f) || bold < 1.15f * thin)
        return;
    float middle = (thin + bold) / 2, margin = (bold - thin) / 8;
    FOR_EACH_DIGIT (a, board)
        FOR_EACH_DIGIT (b, board)
            if (a->value == b->value && a->is_sure && a->style.stroke < middle &&
                b->style.stroke > middle)
                ratio = greater(ratio, b->style.stroke / a->style.stroke);
    FOR_EACH_DIGIT (digit, board) {
        float entry = ramp(middle - digit->style.stroke, -margin, margin);
        digit->entry = greater(digit->entry, lesser(entry, ramp(ratio, 1.1f, 1.25f)));
    }
}

/* Givens are shaded if many digits have a paper that no empty cell has. Highlights hide that. */
static void by_shading(struct board *board) {
    struct colour shade = {{0}}, plain = {{0}};
    int shaded = 0, most = 0;
    FOR_EACH_DIGIT (digit, board) {
        struct colour paper = digit->style.paper;
        if (!blanks_like(board, paper) && digits_on(board, paper) > shaded) {
            shaded = digits_on(board, paper);
            shade = paper;
        }
    }
    for (int i = 0; i < board->blank_count; i++)
        if (blanks_like(board, board->blanks[i].paper) > most) {
            most = blanks_like(board, board->blanks[i].paper);
            plain = board->blanks[i].paper;
        }
    if (shaded < FEWEST_ALIKE || most < 3 || difference(shade, plain, 1) < 10)
        return;
    FOR_EACH_DIGIT (digit, board)
        if (is_same_paper(digit->style.paper, shade))
            digit->entry = lesser(digit->entry, UNLIKELY);
        else
            digit->entry =
                greater(digit->entry, is_same_paper(digit->style.paper, plain) ? CLEAR : UNLIKELY);
}

/* The share by which a cell's paper is brighter than the empty cells nearby, which have its light.
 */
static float shade_of(const struct board *board, int cell, struct colour paper) {
    float sum = 0, total = 0, own = brightness(paper);
    for (const struct blank *blank = board->blanks; blank < board->blanks + board->blank_count;
         blank++) {
        if (blank->cell == cell)
            continue;
        float weight = powf((float)squared_distance(cell, blank->cell), -2);
        sum += weight * brightness(blank->paper);
        total += weight;
    }
    return (own - sum / total) / greater(greater(own, sum / total), 1);
}

/* In a photograph, a digit's blur and a shadow shade its cell too. So if many digits are on a clear
 * shade, those that are not stay givens, but doubtful ones. */
static void by_shading_in_photograph(struct board *board) {
    if (board->count < FEWEST_ALIKE || board->blank_count < 3)
        return;
    float shades[81], noises[81];
    for (int i = 0; i < board->count; i++)
        shades[i] = shade_of(board, board->digits[i].cell, board->digits[i].style.paper);
    for (int i = 0; i < board->blank_count; i++)
        noises[i] = fabsf(shade_of(board, board->blanks[i].cell, board->blanks[i].paper));
    nfi_sort(shades, board->count);
    nfi_sort(noises, board->blank_count);
    float darker = shades[FEWEST_ALIKE - 1], lighter = shades[board->count - FEWEST_ALIKE];
    float shade = -darker > lighter ? darker : lighter;
    /* Where whole boxes are shaded, the empty cells differ among themselves as much. */
    if (fabsf(shade) < greater(0.08f, 1.8f * noises[board->blank_count / 2]))
        return;
    FOR_EACH_DIGIT (digit, board)
        if (shade_of(board, digit->cell, digit->style.paper) / shade < 0.5f)
            digit->entry = greater(digit->entry, UNLIKELY);
}

/* Dark ink is measured against its paper. Light ink is not, as its paper may be black. */
static float strength(const struct digit *digit) {
    return darkness(digit) > 0
               ? darkness(digit)
               : (brightness(digit->style.ink) - brightness(digit->style.paper)) / 255;
}

static bool is_pale(struct board *board, const struct digit *digit) {
    int stronger = 0;
    FOR_EACH_DIGIT (other, board)
        stronger += squared_distance(digit->cell, other->cell) <= 5 &&
                    strength(digit) < 0.7f * strength(other);
    return digit->is_sure && stronger >= 2;
}

/* Grey entries beside black givens have the same colour, and a glare makes print as pale. So they
 * too stay givens, but doubtful ones. */
static void by_paleness_in_photograph(struct board *board) {
    int count = 0;
    FOR_EACH_DIGIT (digit, board)
        count += is_pale(board, digit);
    FOR_EACH_DIGIT (digit, board)
        if (count >= fewest_entries(board) && is_pale(board, digit))
            digit->entry = greater(digit->entry, UNLIKELY);
}

/* ---- The cues together ---------------------------------------------------------------------- */

static void measure_board(const struct straight_grid *grid, const struct cell_scores scores[81],
                          bool is_square, struct board *board) {
    /* In any type, strokes that join or close a loop measure wider than open ones. */
    static const float WIDTHS[10] = {1,     1.05f, 0.97f, 0.94f, 1.07f,
                                     0.93f, 1.05f, 0.93f, 1.08f, 1.05f};
    int smooth = 0;
    board->count = board->blank_count = 0;
    for (int cell = 0; cell < 81; cell++) {
        const struct cell_scores *score = &scores[cell];
        struct digit digit = {cell, 1, nfi_measure_style(grid, cell), 0, score->values[0] < 0.1f,
                              0};
        smooth += digit.style.is_smooth;
        for (int value = 2; value <= 9; value++)
            digit.value = score->values[value] > score->values[digit.value] ? value : digit.value;
        digit.style.stroke /= WIDTHS[digit.value];
        float written = clamped(score->handwritten, 1e-4f, 1 - 1e-4f);
        digit.handwriting = logf(written / (1 - written));
        if (score->values[0] < 0.5f)
            board->digits[board->count++] = digit;
        else
            board->blanks[board->blank_count++] = (struct blank){cell, digit.style.paper};
    }
    /* A JPEG leaves few cells smooth, but so few photographs are square that a few will do. */
    board->is_screenshot = smooth > (is_square ? 10 : 40);
}

static bool has_clear_entry(struct board *board) {
    FOR_EACH_DIGIT (digit, board)
        if (digit->is_sure && digit->entry > 0.9f)
            return true;
    return false;
}

void nfi_find_entries(const struct straight_grid *grid, const struct cell_scores scores[81],
                      bool is_square, float entry[81]) {
    struct board board;
    measure_board(grid, scores, is_square, &board);
    by_handwriting(&board);
    by_colour(&board);
    if (!has_clear_entry(&board))
        by_weight(&board);
    if (board.is_screenshot && !has_clear_entry(&board))
        by_shading(&board);
    if (!board.is_screenshot && !has_clear_entry(&board)) {
        by_shading_in_photograph(&board);
        by_paleness_in_photograph(&board);
    }
    /* If a cell that looks empty has a digit after all, it is as likely an entry as the rest. */
    float share = 0;
    FOR_EACH_DIGIT (digit, &board)
        share += digit->entry > 0.9f ? 1 / (float)board.count : 0;
    for (int cell = 0; cell < 81; cell++)
        entry[cell] = share;
    FOR_EACH_DIGIT (digit, &board)
        entry[digit->cell] = digit->entry;
}
