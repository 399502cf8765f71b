#include "text/detect/chat.h"

#include "text/detect/column_names.h"
#include "text/detect/detect.h"
#include "text/formats/named_rules.h"

enum speaker { NOBODY, USER, MODEL, SYSTEM };

bool nfi_names_model(struct span name) {
    static const char *const NAMES[] = {"assistant", "gpt", "model", "bot", "ai", "chatbot", NULL};
    return word_index(name, NAMES) >= 0;
}

static enum speaker speaker_of(const struct json_node *message) {
    static const char *const KEYS[] = {"role", "from", "speaker", NULL};
    static const char *const USERS[] = {"user", "human", "prompter", NULL};
    static const char *const SYSTEMS[] = {"system", "developer", NULL};
    FOR_EACH_MEMBER (member, message)
        if (member->kind == STRING && word_index(member->key, KEYS) >= 0)
            return word_index(member->text, USERS) >= 0     ? USER
                   : word_index(member->text, SYSTEMS) >= 0 ? SYSTEM
                   : nfi_names_model(member->text)          ? MODEL
                                                            : NOBODY;
    return NOBODY;
}

/* A data set may say who made each puzzle, as in {"from": "human", "puzzle": "..."}. */
static bool names_puzzle_or_rule(const struct json_node *object) {
    FOR_EACH_MEMBER (member, object)
        if (nfi_rank_name(member->key).puzzle > LOOSE_RANK || nfi_is_rule_member(member))
            return true;
    return false;
}

bool nfi_is_chat(const struct json_node *node) {
    const struct json_node *message = node->kind == ARRAY && node->count ? node + 1 : node;
    return message->kind == OBJECT && speaker_of(message) != NOBODY &&
           !names_puzzle_or_rule(message);
}

/* The text may be at any depth, as in "content": [{"type": "text", "text": "..."}]. */
static void add_boards(nf_reader *reader, const struct json_node *message,
                       struct chat_boards *boards) {
    enum speaker speaker = speaker_of(message);
    if (speaker == MODEL)
        boards->last_message = message;
    for (const struct json_node *node = message; node < message + message->extent; node++) {
        if (node->kind != STRING || nfi_embedded_confidence(reader, node->text) == NOT_A_PUZZLE)
            continue;
        boards->questions += speaker == USER;
        if (speaker == USER || (speaker == SYSTEM && !boards->questions))
            boards->question = node;
        else if (speaker == MODEL)
            boards->reply = node;
    }
}

struct chat_boards nfi_find_chat_boards(nf_reader *reader, const struct json_node *chat) {
    struct chat_boards boards = {0};
    if (chat->kind == OBJECT)
        add_boards(reader, chat, &boards);
    else
        FOR_EACH_MEMBER (message, chat)
            add_boards(reader, message, &boards);
    return boards;
}
