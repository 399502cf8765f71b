/* A puzzle's spare givens and clues, in words and as JSON. */
#include "base/buffer.h"
#include "base/context.h"
#include "base/language.h"
#include "puzzle/json.h"
#include "puzzle/rules/rule.h"

static void put_cell(nf_buffer *out, const nf_puzzle *puzzle, int cell) {
    nfi_printf(out, "r%dc%d", cell / puzzle->size + 1, cell % puzzle->size + 1);
}

static void put_words(const nf_context *context, nf_buffer *out, const char *english) {
    nfi_put(out, nf_translate(context->options.language, english));
}

static void put_line(const nf_context *context, nf_buffer *out, const char *english) {
    put_words(context, out, english);
    nfi_put_char(out, '\n');
}

static nf_status check_spares(nf_context *context, const nf_puzzle *puzzle,
                              const nf_spares *spares) {
    bool fits = true;
    for (size_t i = 0; i < spares->given_count; i++)
        fits &= spares->givens[i] < puzzle->cell_count && puzzle->givens[spares->givens[i]];
    for (size_t i = 0; i < spares->clue_count; i++)
        fits &= spares->clues[i] < puzzle->clue_count;
    return fits ? NF_OK
                : nfi_fail(context, NF_ERROR_ARGUMENT, "the spares are those of another puzzle");
}

nf_status nf_write_spares(nf_context *context, const nf_puzzle *puzzle, const nf_spares *spares,
                          nf_buffer *out) {
    REQUIRE(context, context && puzzle && spares && out);
    TRY(check_spares(context, puzzle, spares));
    if (spares->given_count)
        put_words(context, out, TRANSLATABLE("Spare givens:"));
    for (size_t i = 0; i < spares->given_count; i++) {
        nfi_put_char(out, ' ');
        put_cell(out, puzzle, spares->givens[i]);
    }
    nfi_put(out, spares->given_count ? "\n" : "");
    if (spares->clue_count)
        put_line(context, out, TRANSLATABLE("Spare clues:"));
    for (size_t i = 0; i < spares->clue_count; i++) {
        nfi_put(out, "  ");
        TRY(nf_write_clue_name(context, puzzle, spares->clues[i], out));
        nfi_put_char(out, '\n');
    }
    if (spares->given_count + spares->clue_count > 1)
        put_line(context, out,
                 TRANSLATABLE("Each is spare by itself. Once one has gone, others may be needed."));
    if (!spares->complete)
        put_line(context, out, TRANSLATABLE("The search was cut short, so more may be spare."));
    return nfi_buffer_status(context, out);
}

/* A clue's name has nothing that JSON must escape. */
static nf_status put_clue_json(nf_context *context, const nf_puzzle *puzzle, size_t index,
                               nf_buffer *out) {
    const struct clue *clue = &puzzle->clues[index];
    nfi_put_char(out, '{');
    nfi_put_clue_keys(out, puzzle, index);
    nfi_printf(out, ",\"index\":%d,\"name\":\"",
               (int)(clue - nfi_clues_of(puzzle, nfi_rules[clue->rule]).first));
    TRY(nf_write_clue_name(context, puzzle, index, out));
    nfi_put(out, "\"}");
    return NF_OK;
}

nf_status nf_spares_json(nf_context *context, const nf_puzzle *puzzle, const nf_spares *spares,
                         nf_buffer *out) {
    REQUIRE(context, context && puzzle && spares && out && nf_verdict_name(spares->verdict));
    TRY(check_spares(context, puzzle, spares));
    nfi_printf(out, "{\"verdict\":\"%s\",\"complete\":%s,\"givens\":[",
               nf_verdict_name(spares->verdict), spares->complete ? "true" : "false");
    for (size_t i = 0; i < spares->given_count; i++) {
        nfi_printf(out, "%s{\"cell\":%d,\"value\":%d,\"name\":\"", i ? "," : "", spares->givens[i],
                   puzzle->givens[spares->givens[i]]);
        put_cell(out, puzzle, spares->givens[i]);
        nfi_put(out, "\"}");
    }
    nfi_put(out, "],\"clues\":[");
    for (size_t i = 0; i < spares->clue_count; i++) {
        nfi_put(out, i ? "," : "");
        TRY(put_clue_json(context, puzzle, spares->clues[i], out));
    }
    nfi_put(out, "]}");
    return nfi_buffer_status(context, out);
}
