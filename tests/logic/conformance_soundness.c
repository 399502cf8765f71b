/* Every step is sound, over many more seeded puzzles than the tests can afford. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "samples.h"

enum { BUDGET = 100000, LISTED_ONE_IN = 49 };

/* After the data folder, which it does not use, it may take a percentage of the usual count. */
int main(int argc, char **argv) {
    struct sampler sampler;
    int flaws = 0, total = 0, percent = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 100;
    open_sampler(&sampler);
    sampler.budget = BUDGET;
    for (const struct kind *kind = kinds; kind->name; kind++) {
        int count = (kind->many * percent + 99) / 100, before = flaws;
        clock_t start = clock();
        sampler.cut_short = 0;
        for (int seed = 0; seed < count; seed++) {
            make_sample(&sampler, kind, (uint64_t)seed);
            const char *flaw = check_sample(&sampler);
            if (!flaw && seed % LISTED_ONE_IN == 0)
                flaw = check_lists(&sampler, kind->size > 9 ? 40 : 7);
            if (flaw && flaws++ < 20)
                printf("%s, seed %d: %s\n", kind->name, seed, flaw);
        }
        total += count;
        printf("soundness, %s: %d flaws in %d puzzles; %zu walks cut short; %.1f s\n", kind->name,
               flaws - before, count, sampler.cut_short,
               (double)(clock() - start) / CLOCKS_PER_SEC);
        fflush(stdout);
    }
    printf("soundness: %d flaws in %d puzzles\n", flaws, total);
    for (nf_technique technique = 0; nf_technique_name(technique); technique++)
        if (sampler.steps[technique])
            printf("%10zu %s\n", sampler.steps[technique], nf_technique_name(technique));
    close_sampler(&sampler);
    return flaws != 0;
}
