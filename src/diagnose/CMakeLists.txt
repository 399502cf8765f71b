ninefold_sources(diagnose.c shrink.c unsolvable.c multiple.c report.c)
