/* The names of techniques and their groups, and reading lists of them. */
#include "base/names.h"

#include <assert.h>
#include <string.h>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/context.h"
#include "logic/techniques.h"

enum { MAX_GROUPS = 2 }; /* that one technique is in */

#define GROUPS(...)                                                                                \
    { __VA_ARGS__ }

static const struct technique_names {
    const char *name, *title;
    bool can_be_listed; /* false for the steps that correct a player's mistakes */
    const char *groups[MAX_GROUPS];
} names[] = {
    [NF_TECHNIQUE_NONE] = {"none", "None", false, {NULL}},
    [NF_TECHNIQUE_SEARCH] = {"search", "Search needed", true, {NULL}},
    [NF_TECHNIQUE_REVEAL] = {"reveal", "Reveal", true, {NULL}},
    [NF_TECHNIQUE_WRONG_ENTRY] = {"wrong-entry", "Wrong entry", false, {NULL}},
    [NF_TECHNIQUE_MISSING_CANDIDATE] = {"missing-candidate", "Missing candidate", false, {NULL}},
#define NAMES(number, name, title, groups) [number] = {name, title, true, GROUPS groups},
#include "logic/technique_table.h"
};

const char *nf_technique_name(nf_technique technique) {
    return (size_t)technique < LENGTH(names) ? names[technique].name : NULL;
}

const char *nf_technique_title(nf_technique technique) {
    return (size_t)technique < LENGTH(names) ? names[technique].title : NULL;
}

/* Whether the text names the technique, or one of its groups. */
static bool is_called(const struct technique_names *technique, const char *text, size_t length) {
    for (int i = 0; i < MAX_GROUPS; i++)
        if (nf_name_matches(text, length, technique->groups[i]))
            return true;
    return technique->can_be_listed && nf_name_matches(text, length, technique->name);
}

/* Refuses a name, and lists the groups, each where its first technique is. */
static nf_status refuse_name(nf_context *context, const char *text, size_t length) {
    nf_buffer groups = {0};
    for (size_t number = 0; number < LENGTH(names); number++)
        for (int i = 0; i < MAX_GROUPS && names[number].groups[i]; i++) {
            const char *group = names[number].groups[i];
            size_t first = 0;
            while (!is_called(&names[first], group, strlen(group)))
                first++;
            if (first == number)
                nfi_printf(&groups, "%s%s", groups.length ? ", " : "", group);
        }
    nfi_fail(context, NF_ERROR_ARGUMENT,
             "unknown technique '%s'; name one such as naked-pair or x-wing, or a group: %s",
             nfi_show_name(text, length).text, nf_buffer_text(&groups));
    nfi_buffer_release(&groups);
    return NF_ERROR_ARGUMENT;
}

/* Reads names into `list`, which has room for every technique. */
static nf_status read_list(nf_context *context, const char *text, size_t length,
                           nf_technique list[LENGTH(names)], size_t *count) {
    bool listed[LENGTH(names)] = {false};
    struct name_list rest = {text, text + length};
    *count = 0;
    while (nfi_next_name(&rest, &text, &length)) {
        bool known = false;
        for (size_t number = 0; number < LENGTH(names); number++) {
            if (!is_called(&names[number], text, length))
                continue;
            if (!listed[number])
                list[(*count)++] = (nf_technique)number;
            known = listed[number] = true;
        }
        if (!known)
            return refuse_name(context, text, length);
    }
    return NF_OK;
}

nf_status nf_parse_technique_list(nf_context *context, const char *text, size_t length,
                                  nf_technique *techniques, size_t capacity, size_t *count) {
    REQUIRE(context, text && count && (techniques || !capacity));
    nf_technique list[LENGTH(names)];
    size_t listed;
    TRY(read_list(context, text, length, list, &listed));
    for (size_t i = 0; i < listed && i < capacity; i++)
        techniques[i] = list[i];
    *count = listed;
    return NF_OK;
}

nf_status nfi_parse_technique_set(nf_context *context, const char *text, size_t length,
                                  struct technique_set *set) {
    _Static_assert(LENGTH(names) <= 8 * sizeof *set, "every technique has a bit in a set");
    nf_technique list[LENGTH(names)];
    size_t count;
    TRY(read_list(context, text, length, list, &count));
    *set = (struct technique_set){{0}};
    for (size_t i = 0; i < count; i++)
        add_technique(set, list[i]);
    return NF_OK;
}

nf_status nfi_check_technique_mask(nf_context *context, uint64_t techniques) {
    for (; techniques; techniques &= techniques - 1) {
        size_t number = (size_t)lowest_bit(techniques);
        if (number >= LENGTH(names) || !names[number].can_be_listed)
            return nfi_fail(context, NF_ERROR_ARGUMENT, "there is no such technique");
    }
    return NF_OK;
}

nf_status nf_parse_techniques(nf_context *context, const char *text, size_t length,
                              uint64_t *techniques) {
    REQUIRE(context, text && techniques);
    uint64_t set = 0;
    for (struct name_list rest = {text, text + length}; nfi_next_name(&rest, &text, &length);) {
        nf_technique list[LENGTH(names)];
        size_t count;
        uint64_t rated = 0; /* A group stands for those of its techniques that ratings use. */
        TRY(read_list(context, text, length, list, &count));
        for (size_t i = 0; i < count; i++)
            if (nfi_is_rated(list[i])) {
                assert(list[i] < NF_MAX_TECHNIQUES);
                rated |= UINT64_C(1) << list[i];
            }
        if (!rated)
            return nfi_fail(context, NF_ERROR_ARGUMENT,
                            "%s is only on the human ladder, by which no puzzle is rated",
                            nfi_show_name(text, length).text);
        set |= rated;
    }
    *techniques = set;
    return NF_OK;
}
