/* The ninefold command: finds the command that was asked for, and runs it. */
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "io/codec.h"
#include "io/console.h"
#include "io/draft.h"
#include "paper/paper.h"
#include "platform/platform.h"
#include "usage/usage.h"

const struct command *const commands[] = {
    &validate_command, &solve_command,    &count_command,      &rate_command,
    &hint_command,     &explain_command,  &candidates_command, &trace_command,
    &generate_command, &minimize_command, &shuffle_command,    &canon_command,
    &verify_command,   &convert_command,  &print_command,      NULL,
};

static const struct command *find_command(const char *name) {
    for (const struct command *const *command = commands; *command; command++)
        if (strcmp(name, (*command)->name) == 0)
            return *command;
    if (name[0] == '-')
        usage_error(NULL, "a command must come before %.60s", name);
    usage_error(NULL, "there is no command '%.100s'", name);
}

static void print_version(void) {
    printf("ninefold %s\nkernels:", nf_version());
    for (nf_kernel kernel = NF_KERNEL_AVX512; kernel != NF_KERNEL_AUTO; kernel--)
        if (nf_kernel_available(kernel))
            printf(" %s", nf_kernel_name(kernel));
    struct paper_error error;
    printf("\nfeatures:%s%s%s%s\n", *nf_features() ? " " : "", nf_features(), codec_features,
           paper_available(PAPER_PDF, &error) ? " cairo" : "");
}

static void print_topic(const char *topic) {
    if (!topic)
        print_overview(stdout);
    else if (strcmp(topic, "man") == 0)
        print_manual();
    else if (!print_completions(topic))
        print_help(find_command(topic));
}

static bool is_any(const char *word, const char *first, const char *second) {
    return strcmp(word, first) == 0 || strcmp(word, second) == 0;
}

static int run_command(const struct command *command, int argc, char **argv) {
    struct options options;
    parse_options(command, argc, argv, &options);
    drafts_are_for(text_of(&options, OPT_OUTPUT));
    int status = STATUS_OK;
    if (given(&options, OPT_HELP))
        print_help(command);
    else
        status = command->run(&options);
    release_options(&options);
    return status;
}

int main(int argc, char **argv) {
    if (!os_start(&argc, &argv))
        die("out of memory");
    if (argc < 2) {
        print_overview(stderr);
        return STATUS_ERROR;
    }
    int status = STATUS_OK;
    if (is_any(argv[1], "--version", "-V"))
        print_version();
    else if (is_any(argv[1], "--help", "-h") || strcmp(argv[1], "help") == 0)
        print_topic(argv[2]);
    else
        status = run_command(find_command(argv[1]), argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout))
        die("cannot write to standard output");
    return status;
}
