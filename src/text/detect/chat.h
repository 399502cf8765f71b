/* Conversations with a language model, as data sets keep them: a list of messages, each with a role
 * and a text. The user's board is the puzzle, and the model's is its answer. */
#ifndef NINEFOLD_TEXT_DETECT_CHAT_H
#define NINEFOLD_TEXT_DETECT_CHAT_H

#include "text/scan/json_tree.h"

/* The texts of a conversation that hold boards. */
struct chat_boards {
    int questions;                        /* how many the user has */
    const struct json_node *question;     /* the last of those, or else the system message's */
    const struct json_node *reply;        /* the model's last */
    const struct json_node *last_message; /* the model's, which answers even without a board */
};

/* Whether a key or a role is the name that conversations give to the model. */
bool nfi_names_model(struct span name);

/* Whether a value is one message, or a list of them. */
bool nfi_is_chat(const struct json_node *node);

struct chat_boards nfi_find_chat_boards(nf_reader *reader, const struct json_node *chat);

#endif
