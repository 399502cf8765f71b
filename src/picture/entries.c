/* Four cues tell a player's digit from a given: handwriting, the ink's colour, the weight of the
 * type, and shading behind the givens. Each first finds what the givens look like in this picture,
 * and says nothing unless some digits clearly differ from that. */
#include "picture/entries.h"

#include "picture/point.h"
#include "picture/statistics.h"
#include "picture/styles.h"

/* A Sudoku has 17 givens or more, of which a few may be highlighted or missed. */
enum { FEWEST_ALIKE = 13 };

/* Probabilities of an entry. The solver may overrule either, and an unclear cell is doubtful. */
#define CLEAR 0.995f
#define UNCLEAR 0.4f

struct digit {
    int cell, value;
    struct cell_style style;
    float handwriting; /* the network's log-odds */
    bool is_sure;      /* that there is a digit at all; only these say what givens look like */
    float entry;
};

struct board {
    struct digit digits[81];
    int count;
    struct colour blanks[81]; /* the papers of the other cells */
    int blank_count;
    bool is_screenshot;
};

#define FOR_EACH_DIGIT(each, board)                                                                \
    for (struct digit *each = (board)->digits; each < (board)->digits + (board)->count; each++)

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
        count += is_same_paper(board->blanks[i], paper);
    return count;
}

static int digits_on(struct board *board, struct colour paper) {
    int count = 0;
    FOR_EACH_DIGIT (digit, board)
        count += is_same_paper(digit->style.paper, paper);
    return count;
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
        int down = other->cell / 9 - digit->cell / 9, right = other->cell % 9 - digit->cell % 9;
        float weight = 1 / (float)(down * down + right * right);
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
    /* A puzzle that was copied out by hand has no print, and all its digits are givens. */
    float print = count >= FEWEST_ALIKE ? nfi_rank(odds, count, FEWEST_ALIKE - 1) : 0;
    if (print >= 0)
        return;
    FOR_EACH_DIGIT (digit, board)
        written += digit->is_sure && digit->handwriting > 2;
    /* Blurred print can look a little handwritten, so the first handwritten digit needs most proof.
     */
    FOR_EACH_DIGIT (digit, board) {
        int others = written - (digit->is_sure && digit->handwriting > 2);
        float total = digit->handwriting + (others == 0 ? -3.0f : others == 1 ? -1.0f : 1.0f);
        if (written && !board->is_screenshot)
            total += unlike_print(board, digit, greater(print, -3));
        digit->entry = total < -5 ? 0 : logistic(total);
    }
}

/* ---- Colour --------------------------------------------------------------------------------- */

/* In a photograph the light varies, so ink is measured against its own paper. */
static struct colour ink_of(const struct board *board, const struct digit *digit) {
    struct colour ink = digit->style.ink;
    if (!board->is_screenshot && darkness(digit) > 0)
        for (int i = 0; i < 3; i++)
            ink.channels[i] *= 255 / greater(digit->style.paper.channels[i], 1);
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

/* Apps also colour the selected digit, its like, and digits that clash, whether given or not. */
static bool may_be_highlighted(struct board *board, const struct digit *digit, float tolerance) {
    int alike = 0;
    FOR_EACH_DIGIT (other, board)
        if (ink_difference(board, digit, other) < tolerance) {
            if (other->value != digit->value)
                return false;
            alike++;
        }
    struct colour paper = digit->style.paper;
    return alike > 1 || blanks_like(board, paper) + digits_on(board, paper) < 9;
}

static void by_colour(struct board *board) {
    const float tolerance = 18;
    const struct digit *given = plainest_ink(board, tolerance);
    if (!given)
        return;
    float distances[81];
    for (int i = 0; i < board->count; i++)
        distances[i] = ink_difference(board, given, &board->digits[i]);
    /* Where ink merely varies, as with the light, the distances leave no gap. */
    nfi_rank(distances, board->count, 0);
    int first = FEWEST_ALIKE;
    while (first < board->count &&
           (distances[first] < 1.5f * tolerance || distances[first] < 1.5f * distances[first - 1]))
        first++;
    if (first >= board->count)
        return;
    FOR_EACH_DIGIT (digit, board) {
        float distance = ink_difference(board, given, digit);
        if (distance < distances[first])
            continue;
        float entry = ramp(distance, 0.5f * tolerance, 2 * tolerance);
        if (may_be_highlighted(board, digit, tolerance))
            entry = UNCLEAR;
        digit->entry = greater(digit->entry, entry);
    }
}

/* ---- Weight and shading --------------------------------------------------------------------- */

/* Givens are the bold ones. Digits differ in any type, so some digit must come in both weights. */
static void by_weight(struct board *board) {
    float strokes[81], gap = 1.1f, split = 0;
    for (int i = 0; i < board->count; i++)
        strokes[i] = board->digits[i].style.stroke;
    if (board->count <= FEWEST_ALIKE)
        return;
    float bold = nfi_rank(strokes, board->count, board->count - FEWEST_ALIKE);
    for (int i = 0; i < board->count - FEWEST_ALIKE; i++)
        if (strokes[i + 1] > gap * strokes[i] && strokes[i] < 0.85f * bold) {
            gap = strokes[i + 1] / strokes[i];
            split = (strokes[i] + strokes[i + 1]) / 2;
        }
    float ratio = 1;
    FOR_EACH_DIGIT (thin, board)
        FOR_EACH_DIGIT (thick, board)
            if (thin->value == thick->value && thin->is_sure && thin->style.stroke < split &&
                thick->style.stroke > split)
                ratio = greater(ratio, lesser(thick->style.stroke, bold) / thin->style.stroke);
    FOR_EACH_DIGIT (digit, board)
        if (digit->style.stroke < split)
            digit->entry = greater(digit->entry, ramp(ratio, 1.1f, 1.3f));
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
        if (blanks_like(board, board->blanks[i]) > most) {
            most = blanks_like(board, board->blanks[i]);
            plain = board->blanks[i];
        }
    if (shaded < FEWEST_ALIKE || most < 3)
        return;
    FOR_EACH_DIGIT (digit, board)
        if (!is_same_paper(digit->style.paper, shade))
            digit->entry =
                greater(digit->entry, is_same_paper(digit->style.paper, plain) ? CLEAR : UNCLEAR);
}

/* ---- The cues together ---------------------------------------------------------------------- */

static void measure_board(const struct straight_grid *grid, const struct cell_scores scores[81],
                          struct board *board) {
    struct colour papers[81];
    board->count = board->blank_count = 0;
    for (int cell = 0; cell < 81; cell++) {
        const struct cell_scores *score = &scores[cell];
        struct digit digit = {cell, 1, nfi_measure_style(grid, cell), 0, score->values[0] < 0.1f,
                              0};
        papers[cell] = digit.style.paper;
        for (int value = 2; value <= 9; value++)
            digit.value = score->values[value] > score->values[digit.value] ? value : digit.value;
        float written = clamped(score->handwritten, 1e-4f, 1 - 1e-4f);
        digit.handwriting = logf(written / (1 - written));
        if (score->values[0] < 0.5f)
            board->digits[board->count++] = digit;
        else
            board->blanks[board->blank_count++] = digit.style.paper;
    }
    /* Only on a screen do cells that are far apart have exactly the same colour. */
    int twins = 0;
    for (int a = 0; a < 81; a++)
        for (int b = a + 27; b < 81; b++)
            twins += difference(papers[a], papers[b], 1) < 1.5f;
    board->is_screenshot = twins > 200;
}

static bool has_clear_entry(struct board *board) {
    FOR_EACH_DIGIT (digit, board)
        if (digit->is_sure && digit->entry > 0.9f)
            return true;
    return false;
}

void nfi_find_entries(const struct straight_grid *grid, const struct cell_scores scores[81],
                      float entry[81]) {
    struct board board;
    measure_board(grid, scores, &board);
    by_handwriting(&board);
    by_colour(&board);
    if (board.is_screenshot && !has_clear_entry(&board))
        by_weight(&board);
    if (board.is_screenshot && !has_clear_entry(&board))
        by_shading(&board);
    /* If a cell that looks empty has a digit after all, it is as likely an entry as the rest. */
    float share = 0;
    FOR_EACH_DIGIT (digit, &board)
        share += digit->entry > 0.9f ? 1 / (float)board.count : 0;
    for (int cell = 0; cell < 81; cell++)
        entry[cell] = share;
    FOR_EACH_DIGIT (digit, &board)
        entry[digit->cell] = digit->entry;
}
