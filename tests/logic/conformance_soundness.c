/* Every step is sound, over many more seeded puzzles than the tests can afford. */
#include <stdio.h>

#include "samples.h"

enum { CLASSIC_PUZZLES = 100000, LISTED_ONE_IN = 49 };

int main(void) {
    struct sampler sampler;
    int flaws = 0;
    open_sampler(&sampler);
    for (const struct kind *kind = kinds; kind->name; kind++) {
        int count = CLASSIC_PUZZLES / kind->rarity, before = flaws;
        for (int seed = 0; seed < count; seed++) {
            make_sample(&sampler, kind, (uint64_t)seed);
            const char *flaw = check_sample(&sampler);
            if (!flaw && seed % LISTED_ONE_IN == 0)
                flaw = check_lists(&sampler, kind->size > 9 ? 40 : 7);
            if (flaw && flaws++ < 20)
                printf("%s, seed %d: %s\n", kind->name, seed, flaw);
        }
        printf("soundness, %s: %d flaws in %d puzzles\n", kind->name, flaws - before, count);
    }
    for (nf_technique technique = 0; nf_technique_name(technique); technique++)
        if (sampler.steps[technique])
            printf("%10zu %s\n", sampler.steps[technique], nf_technique_name(technique));
    close_sampler(&sampler);
    return flaws != 0;
}
