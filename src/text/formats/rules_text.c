/* Tells whether a text in English says anything more than the normal rules of Sudoku. It does not
 * understand the text: a sentence passes only if all its words are among those used for the normal
 * rules, and they fit together. Anything else may be a rule. */
#include "base/bits.h"
#include "text/formats/unread_rules.h"

enum word_class {
    UNKNOWN = 1 << 0,
    FILLER = 1 << 1,
    NORMAL = 1 << 2,
    ROW = 1 << 3,
    COLUMN = 1 << 4,
    BOX = 1 << 5,
    DIGIT = 1 << 6,
    NEGATION = 1 << 7,
    REPEAT = 1 << 8,
    OTHER = 1 << 9,
    MARKED = 1 << 10,
    DISTINCT = 1 << 11,
    COUNT = 1 << 12, /* as in "the 9 rows" */
    AND = 1 << 13,   /* joins the items of a list */
    SPACE = 1 << 14, /* or a mark that means nothing */
    HOUSES = ROW | COLUMN | BOX,
};

/* Each word has a space on both sides. */
static const struct {
    enum word_class class;
    const char *words;
} VOCABULARY[] = {
    {NORMAL, " normal standard classic classical regular usual ordinary traditional basic vanilla "
             "plain conventional typical original default std "},
    {MARKED, " marked outlined indicated bold boldly thick border borders bordered "},
    {ROW, " row rows "},
    {COLUMN, " column columns col cols "},
    {BOX, " box boxes block blocks region regions subgrid subgrids sub square squares nonet "},
    {DIGIT, " digit digits number numbers numeral numerals value values cell cells once "},
    {NEGATION, " no not cannot t never without none nor nothing "},
    {REPEAT, " repeat repeats repeated repeating repetition repetitions twice duplicate "
             "duplicates duplicated duplication more same two "},
    {DISTINCT, " unique different distinct "},
    {OTHER, " other extra additional special further else variant variants twist twists "},
    {AND, " and or "},
    {FILLER, " sudoku sodoku suduko rule rules ruleset apply applies applied applying puzzle game "
             "constraint constraints a an the this these that it its s i e ie is are be there of "
             "to in into on for from with within by as at so such all each every any per "
             "only just simply exactly one single time than through thru inclusive must should "
             "may can do does don doesn has have place placed put fill filled filling enter write "
             "insert complete solve use using follow follows contain contains containing appear "
             "appears occur occurs hold holds include includes grid grids board empty blank "
             "here effect please you your goal objective means "
             "meaning good luck fun enjoy happy solving "},
};

static enum word_class class_of(struct span word) {
    char spaced[24] = " ";
    size_t length = span_length(word);
    if (length + 3 > sizeof spaced)
        return UNKNOWN;
    for (size_t i = 0; i < length; i++)
        spaced[i + 1] = to_lower(word.at[i]);
    spaced[length + 1] = ' ';
    for (size_t i = 0; i < LENGTH(VOCABULARY); i++)
        if (strstr(VOCABULARY[i].words, spaced))
            return VOCABULARY[i].class;
    return UNKNOWN;
}

/* Takes the x of 9x9, or a multiplication sign in its place. */
static bool take_times(struct span *text) {
    struct span rest = *text;
    skip_spaces(&rest);
    bool found = take_word(&rest, "x") || take_word(&rest, "\xc3\x97") || take_word(&rest, "by") ||
                 take_word(&rest, "-by-") || take_char(&rest, '*');
    skip_spaces(&rest);
    found &= is_digit(first_of(rest));
    *text = found ? rest : *text;
    return found;
}

/* Takes what follows the 1 of "1-9", "1 to 9" or "1, 2, 3, ...", and returns whether it goes up to
 * `size`. */
static bool take_rest_of_digits(struct span *text, int size) {
    int last = 1, count = 1;
    while (last < size) {
        struct span between = take_until(text, "0123456789");
        int next;
        if (span_length(between) > strlen(" through to ") || !take_number(text, &next) ||
            next <= last)
            return false;
        last = next;
        count++;
        bool is_list = find_char(between, ',') || find_word(between, "or");
        if (last != count && (is_list || last != size))
            return false;
    }
    return last == size;
}

/* Takes a number or a shape such as 3x3. It is part of the normal rules only if it describes this
 * grid: "2x2 boxes" or "the digits 1 to 6" in a 9x9 are something else. */
static enum word_class take_figure(const nf_puzzle *puzzle, struct span *text) {
    int first, second, size = puzzle->size;
    take_number(text, &first);
    if (!take_times(text))
        return first == 1      ? (take_rest_of_digits(text, size) ? DIGIT : UNKNOWN)
               : first == size ? COUNT
                               : UNKNOWN;
    take_number(text, &second);
    bool is_box = (int64_t)first * second == size &&
                  (first == puzzle->box_rows || first == puzzle->box_columns);
    return is_box || (first == size && second == size) ? FILLER : UNKNOWN;
}

/* Takes the next word or mark, and returns its class. */
static enum word_class take_class(const nf_puzzle *puzzle, struct span *text) {
    if (is_digit(*text->at))
        return take_figure(puzzle, text);
    if (take_word(text, "same place") || take_word(text, "same cell"))
        return UNKNOWN;
    if (is_letter(*text->at)) {
        struct span word = take_while(text, is_letter);
        return puzzle->size == CLASSIC_SIZE && is_word(word, "nine") ? COUNT : class_of(word);
    }
    /* These are a no-break space, and the block of dashes, curly quotes and bullets. */
    if (take_word(text, "\xc2\xa0"))
        return FILLER;
    if (span_length(*text) >= 3 && starts_with(*text, "\xe2\x80")) {
        text->at += 3;
        return FILLER;
    }
    char mark = *text->at++;
    return is_one_of(mark, ",&")                                  ? AND
           : is_space(mark) || is_one_of(mark, ":-()[]\"'*_/#\\") ? SPACE
                                                                  : UNKNOWN;
}

/* The classes of a sentence's words. Known words make another rule if they come in these orders:
 * "may repeat in boxes, not in rows", "no boxes", and "row, column, box and region". */
static unsigned classes_in(const nf_puzzle *puzzle, struct span sentence) {
    unsigned classes = 0, since_row = 0;
    for (enum word_class last = SPACE; !is_empty(sentence);) {
        enum word_class class = take_class(puzzle, &sentence);
        if ((class == REPEAT && !(classes & NEGATION)) ||
            (class == BOX && (last == NEGATION || since_row == (BOX | AND))))
            return UNKNOWN;
        since_row = class == ROW ? 0 : since_row | (class & (since_row ? AND : BOX));
        last = class == SPACE ? last : class;
        classes |= class;
    }
    return classes;
}

/* "Digits may repeat" and "normal rules do not apply" have only known words, so a negation must
 * come with a word for repeating or for further rules, and those must come with a negation. */
static bool is_normal_sentence(unsigned classes, unsigned before) {
    bool negated = classes & NEGATION, needs_negation = classes & (REPEAT | OTHER);
    if (classes & UNKNOWN || negated != needs_negation)
        return false;
    /* A marked region on its own may be a further one. */
    if (classes & (MARKED | DISTINCT | COUNT) && (classes & HOUSES) != HOUSES)
        return false;
    if (classes & OTHER)
        return !(classes & (HOUSES | DIGIT | REPEAT));
    return !(classes & REPEAT) || (classes | before) & HOUSES;
}

struct span nfi_beyond_normal_rules(const nf_puzzle *puzzle, struct span text) {
    unsigned all = 0;
    for (struct span rest = text; take_any(&rest, ".!; \t\r\n"), !is_empty(rest);) {
        struct span sentence = take_until(&rest, ".!;\n"), onward = {sentence.at, text.end};
        if (consists_of(sentence, "0123456789\",[ ")) /* the number of an item in a list */
            continue;
        unsigned classes = classes_in(puzzle, sentence);
        if (!is_normal_sentence(classes, all))
            return onward;
        all |= classes;
    }
    /* All the houses are named, or none: rows and columns without boxes make a Latin square. */
    bool whole = (all & HOUSES) == HOUSES ||
                 (!(all & (ROW | COLUMN)) && !(all & BOX && all & DIGIT) && !(all & REPEAT));
    return whole ? span_of("") : text;
}

bool nfi_is_sentences(struct span text) {
    enum { MOST_WORDS_IN_NAME = 3, MOST_OTHER_BYTES = 8 };
    int words = 0, other_bytes = 0;
    text = trimmed(text);
    bool has_full_stop = is_one_of(last_of(text), ".!");
    for (const char *at = text.at; at < text.end; at++) {
        other_bytes += (int8_t)*at < 0; /* some scripts put no spaces between words */
        words = is_one_of(*at, ",;+|") ? 0 : words + (is_space(*at) && is_alphanumeric(at[1]));
        if (words >= MOST_WORDS_IN_NAME || (words && has_full_stop))
            return true;
    }
    return other_bytes > MOST_OTHER_BYTES;
}
