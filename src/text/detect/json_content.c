#include "text/detect/json_content.h"

#include "text/detect/chat.h"
#include "text/detect/column_names.h"
#include "text/detect/detect.h"
#include "text/detect/grid_rows.h"
#include "text/formats/clues.h"
#include "text/formats/literal.h"
#include "text/formats/named_rules.h"

/* ---- Whether a value is a board -------------------------------------------------------------- */

static bool is_mostly_cells(const nf_reader *reader, const struct raw_board *board, int size) {
    int count = board->count < NF_MAX_CELLS ? board->count : NF_MAX_CELLS, cells = 0;
    for (int i = 0; i < count; i++) {
        char code = (char)board->codes[i];
        cells += nfi_fits(board->codes[i], size) || code == ' ' ||
                 is_one_of(code, reader->settings.symbols) ||
                 (size > CLASSIC_SIZE && is_letter(code));
    }
    return cells * 100 > count * ARRAY_CELLS_PERCENT;
}

static bool is_flat_board(nf_reader *reader, const struct json_node *array) {
    struct raw_board board;
    int size = nfi_size_of((size_t)array->count);
    if (!nfi_has_boxes(reader, size)) {
        if (array->count < FEWEST_BROKEN_CELLS || array->count > 2 * NF_MAX_CELLS)
            return false;
        size = array->count < FLAT_9X9_LIMIT ? CLASSIC_SIZE : NF_MAX_SIZE;
    }
    nfi_gather_array(reader, array, &board);
    return is_mostly_cells(reader, &board, size);
}

/* Rows that are only nearly square still count, so that the mistake is reported. A list of 4x4
 * boards does not. */
static bool is_board_of_rows(nf_reader *reader, const struct json_node *array, bool strings) {
    struct raw_board board;
    board.count = 0;
    int width = nfi_gather_row(reader, array + 1, &board), rows = array->count;
    if (width < FEWEST_ROW_CELLS || width > NF_MAX_SIZE + 1 || rows > 2 * NF_MAX_SIZE ||
        rows * 2 < width || rows * width < FEWEST_CELLS_IN_ROWS)
        return false;
    if (strings && width > CLASSIC_SIZE && rows != width)
        return false;
    nfi_gather_array(reader, array, &board);
    if (width == 16 && (strings || rows != 16) && !nfi_is_one_board(&board))
        return false;
    return is_mostly_cells(reader, &board, width < CLASSIC_SIZE ? CLASSIC_SIZE : width);
}

/* Whether the value was meant to be a board, though it may be a faulty one. */
static bool is_board(nf_reader *reader, const struct json_node *node) {
    if (is_scalar(node))
        return nfi_embedded_confidence(reader, node->text) != NOT_A_PUZZLE;
    if (node->kind == OBJECT)
        return false;
    enum array_shape shape = nfi_array_shape(reader, node);
    return shape == FLAT ? is_flat_board(reader, node)
                         : is_board_of_rows(reader, node, shape == ROW_STRINGS);
}

static bool is_full_board(nf_reader *reader, const struct json_node *node) {
    if (is_scalar(node)) {
        struct span text = node->text;
        take_until(&text, "._*-0");
        return is_empty(text);
    }
    struct raw_board board;
    nfi_gather_array(reader, node, &board);
    for (int cell = 0; cell < board.count && cell < NF_MAX_CELLS; cell++)
        if (nfi_is_blank(board.codes[cell]))
            return false;
    return true;
}

/* ---- Which member is the puzzle ------------------------------------------------------------- */

/* What the names and shapes of the members suggest. */
struct member_guess {
    const struct json_node *puzzle, *answer;
    int puzzle_rank, answer_rank;
    int equals;                      /* how many other boards have as good a name as the puzzle */
    const struct json_node *missing; /* named as the puzzle, but no board */
    const struct json_node *link;    /* a link that holds no puzzle that can be read */
    const struct json_node *chat;    /* a conversation */
    bool has_prompt;                 /* some text asks for the answer, and has no board */
    bool deeper;                     /* some member holds puzzles of its own */
};

struct member_roles {
    enum content content;
    const struct json_node *puzzle, *answer;
    bool is_reply;     /* the puzzle is a model's text, and so may be a solution */
    bool is_ambiguous; /* the puzzle is one of several in a conversation */
};

static const struct json_node *chosen_member(const struct json_node *node, const char *setting) {
    struct column_search search = {setting, NO_COLUMN, false};
    const struct json_node *chosen = NULL;
    int index = 0;
    FOR_EACH_MEMBER (member, node)
        if (*setting && nfi_offer_column(&search, member->key, index++))
            chosen = member;
    return chosen;
}

/* Data sets often cite a puzzle's page beside its board. Such a link has only a short id. */
static bool is_link_by_id(nf_reader *reader, const struct json_node *node) {
    return node->kind == STRING && find_char(node->text, '/') &&
           (find_word(node->text, "://") || nfi_match_link(node->text).confidence) &&
           nfi_embedded_confidence(reader, node->text) == BROKEN;
}

/* Updates the guess with one member. A full board with an unknown name that follows another board
 * is taken for its answer. */
static void consider_member(nf_reader *reader, const struct json_node *member,
                            struct member_guess *guess) {
    if (nfi_is_mixed_clue_list(member))
        return;
    bool board = is_board(reader, member);
    struct name_ranks ranks = nfi_rank_name(member->key);
    if (board && ranks.puzzle <= LOOSE_RANK && is_link_by_id(reader, member)) {
        guess->link = member;
        return;
    }
    if (board && !ranks.puzzle && !ranks.answer && nfi_names_model(member->key))
        ranks.answer = 1;
    if (board && guess->puzzle && !ranks.puzzle && !ranks.answer && is_full_board(reader, member))
        ranks.answer = 1;
    if (ranks.answer > (board ? 0 : SURE_RANK) && ranks.answer > guess->answer_rank) {
        guess->answer = member;
        guess->answer_rank = ranks.answer;
    }
    /* A short value cannot hold a puzzle, so it is spared the search of the rules' names. */
    bool is_short = !board && is_scalar(member) && span_length(member->text) < FEWEST_CELLS;
    if (ranks.answer || (!ranks.puzzle && (is_short || nfi_names_rule(member->key))))
        return;
    if (board && ranks.puzzle > guess->puzzle_rank) {
        guess->puzzle = member;
        guess->puzzle_rank = ranks.puzzle;
        guess->equals = 0;
    } else if (board) {
        guess->equals += ranks.puzzle == guess->puzzle_rank;
    } else if (nfi_is_chat(member) && !*reader->settings.column && member->kind == ARRAY &&
               !guess->chat) {
        guess->chat = member;
    } else if (!is_scalar(member) && guess->puzzle_rank <= LOOSE_RANK &&
               nfi_content_of(reader, member, false)) {
        guess->deeper = true;
    } else if (ranks.puzzle > SURE_RANK && !guess->missing) {
        guess->missing = member;
    } else if (member->kind == STRING && span_length(member->text) >= FEWEST_CELLS) {
        guess->has_prompt |= ranks.puzzle > LOOSE_RANK || is_word(member->key, "instruction") ||
                             is_word(member->key, "user");
    }
}

/* Finds the roles when the caller named the puzzle's key. If this object lacks the key, it is
 * looked for deeper. */
static struct member_roles roles_asked(nf_reader *reader, const struct json_node *node,
                                       const struct member_guess *guess) {
    const struct json_node *chosen = chosen_member(node, reader->settings.column);
    if (!chosen)
        return (struct member_roles){.content = guess->deeper                    ? MANY_PUZZLES
                                                : guess->puzzle || guess->answer ? ONE_PUZZLE
                                                                                 : NO_PUZZLE};
    if (!is_scalar(chosen) && !is_board(reader, chosen) && nfi_content_of(reader, chosen, false))
        return (struct member_roles){.content = MANY_PUZZLES};
    return (struct member_roles){.content = ONE_PUZZLE,
                                 .puzzle = chosen,
                                 .answer = guess->answer == chosen ? NULL : guess->answer};
}

static struct member_roles roles_in_chat(nf_reader *reader, const struct json_node *chat,
                                         const struct json_node *answer) {
    struct chat_boards boards = nfi_find_chat_boards(reader, chat);
    if (boards.questions > 1 && !boards.reply)
        return (struct member_roles){.content = MANY_PUZZLES};
    if (boards.question)
        return (struct member_roles){.content = ONE_PUZZLE,
                                     .puzzle = boards.question,
                                     .answer = answer         ? answer
                                               : boards.reply ? boards.reply
                                                              : boards.last_message,
                                     .is_ambiguous = boards.questions > 1};
    return (struct member_roles){
        .content = boards.reply ? ONE_PUZZLE : NO_PUZZLE, .puzzle = boards.reply, .is_reply = true};
}

/* Decides which members are the puzzle and the answer. Several boards with equally good names are
 * separate puzzles. */
static struct member_roles roles_in(nf_reader *reader, const struct json_node *node) {
    const struct reader_settings *settings = &reader->settings;
    const struct json_node *answer = chosen_member(node, settings->answer_column);
    struct member_guess guess = {.puzzle_rank = -1};
    FOR_EACH_MEMBER (member, node)
        if (member != answer)
            consider_member(reader, member, &guess);
    guess.answer = *settings->answer_column ? answer : guess.answer;
    if (*settings->column)
        return roles_asked(reader, node, &guess);
    if (guess.puzzle_rank <= LOOSE_RANK && (guess.chat || nfi_is_chat(node))) {
        struct member_roles roles =
            roles_in_chat(reader, guess.chat ? guess.chat : node, guess.answer);
        if (roles.content)
            return roles;
        guess.deeper |= guess.chat && nfi_content_of(reader, guess.chat, false);
        guess.has_prompt = true;
    }
    guess.missing = guess.missing ? guess.missing : guess.link;
    if (guess.equals || (guess.deeper && guess.puzzle_rank <= LOOSE_RANK))
        return (struct member_roles){.content = MANY_PUZZLES};
    if (guess.puzzle || guess.missing)
        return (struct member_roles){.content = ONE_PUZZLE,
                                     .puzzle = guess.puzzle ? guess.puzzle : guess.missing,
                                     .answer = guess.answer};
    /* A solution stands in for the puzzle only in a file that has nothing else. */
    bool stands_in =
        !guess.has_prompt && (!reader->detected.has_records || reader->detected.only_answers);
    if (guess.answer && is_board(reader, guess.answer))
        return (struct member_roles){.content = ONE_PUZZLE,
                                     .puzzle = stands_in ? guess.answer : NULL};
    return (struct member_roles){.content = NO_PUZZLE};
}

/* A key that the caller chose is looked for in the usual way, even in Ninefold's own JSON. */
static bool is_own_json(const nf_reader *reader, const struct json_node *node) {
    return !*reader->settings.column && !*reader->settings.answer_column &&
           nfi_is_puzzle_json(node);
}

enum content nfi_content_of(nf_reader *reader, const struct json_node *node, bool in_array) {
    if (nfi_is_gnome_sudoku(node))
        return ONE_PUZZLE;
    if (node->kind == OBJECT)
        return nfi_is_fpuzzles(node) || nfi_is_sudokupad(node) || is_own_json(reader, node)
                   ? ONE_PUZZLE
                   : roles_in(reader, node).content;
    if (is_board(reader, node))
        return ONE_PUZZLE;
    bool scalars = true;
    FOR_EACH_MEMBER (member, node)
        scalars &= is_scalar(member);
    if (in_array && scalars && node->count <= MOST_FIELDS && node->kind == ARRAY)
        return roles_in(reader, node).content;
    enum content chat = nfi_is_chat(node) ? roles_in_chat(reader, node, NULL).content : NO_PUZZLE;
    if (chat && !*reader->settings.column)
        return chat;
    FOR_EACH_MEMBER (member, node)
        if (nfi_content_of(reader, member, false))
            return MANY_PUZZLES;
    return NO_PUZZLE;
}

/* ---- Reading a record ----------------------------------------------------------------------- */

static nf_status read_board(nf_reader *reader, const struct json_node *node) {
    reader->pending.place = node->place;
    if (is_scalar(node)) {
        nf_status status = nfi_read_embedded(reader, node->text);
        place_in_input(reader, node);
        return status;
    }
    if (!is_board(reader, node))
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "expected a puzzle, found '%s'",
                          nfi_excerpt(reader, node->text).text);
    struct raw_board board;
    TRY(nfi_gather_square(reader, node, &board));
    return nfi_read_givens(reader, &board);
}

static nf_status read_record(nf_reader *reader, const struct json_node *node) {
    struct member_roles roles = roles_in(reader, node);
    reader->pending.place = node->place;
    if (!roles.puzzle && *reader->settings.column)
        return nfi_refuse(reader, NF_ERROR_SYNTAX, NULL, "there is no key '%s' here",
                          nfi_excerpt(reader, span_of(reader->settings.column)).text);
    if (roles.is_ambiguous)
        return nfi_refuse(
            reader, NF_ERROR_AMBIGUOUS, roles.puzzle->place,
            "the user gives several boards in this conversation; keep only the puzzle");
    if (roles.puzzle && !reader->detected.has_records)
        reader->detected.only_answers = nfi_rank_name(roles.puzzle->key).answer;
    nf_status status = read_board(reader, roles.puzzle ? roles.puzzle : node);
    if (status == NF_OK && roles.is_reply && is_full(&reader->pending.puzzle))
        status = nfi_refuse(reader, NF_ERROR_SYNTAX, NULL,
                            "the model's reply is a solution, and no puzzle was found before it");
    if (status == NF_OK && roles.answer)
        nfi_read_literal_answer(reader, roles.answer);
    if (node->kind == ARRAY && nfi_is_chat(node))
        return status;
    return nfi_read_other_members(reader, node, roles.puzzle, roles.answer, status);
}

nf_status nfi_read_value(nf_reader *reader, const struct json_node *node) {
    if (nfi_is_gnome_sudoku(node))
        return nfi_read_gnome_sudoku(reader, node);
    if (node->kind == OBJECT && nfi_is_fpuzzles(node))
        return nfi_read_fpuzzles(reader, node);
    if (node->kind == OBJECT && nfi_is_sudokupad(node))
        return nfi_read_sudokupad(reader, node);
    if (node->kind == OBJECT && is_own_json(reader, node)) {
        /* A player's finished grid or a map of regions can look like an answer, but is not one. */
        const struct json_node *answer = roles_in(reader, node).answer;
        return nfi_read_puzzle_json(reader, node,
                                    answer && nfi_is_rule_member(answer) ? NULL : answer);
    }
    if (is_scalar(node) || is_board(reader, node))
        return read_board(reader, node);
    return read_record(reader, node);
}
