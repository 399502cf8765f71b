#include "puzzle/warning.h"

static nf_status refuse(nf_context *context, const nf_puzzle *puzzle, const char *problem) {
    return nfi_fail(context, NF_ERROR_UNSUPPORTED, "%s, and a rule may be unread: %s", problem,
                    puzzle->warning);
}

nf_status nfi_heed_warning(nf_context *context, const nf_puzzle *puzzle, nf_verdict *verdict) {
    if (!puzzle->has_warning || context->options.keys_only)
        return NF_OK;
    const char *problem = *verdict == NF_MULTIPLE
                              ? "the rules that were read give several solutions"
                          : *verdict == NF_UNSOLVABLE ? "the rules that were read give no solution"
                          : *verdict == NF_INVALID    ? "the givens break the rules that were read"
                                                      : NULL;
    if (!problem)
        return NF_OK;
    *verdict = NF_UNDECIDED;
    return refuse(context, puzzle, problem);
}

nf_status nfi_refuse_doubtful(nf_context *context, const nf_puzzle *puzzle, const char *problem) {
    return is_doubtful(context, puzzle) ? refuse(context, puzzle, problem) : NF_OK;
}

nf_status nfi_check_shape(nf_context *context, const nf_puzzle *shape) {
    return nfi_refuse_doubtful(context, shape, "bare boards cannot carry their shape's warning");
}
