ninefold_sources(diagnose.c json.c multiple.c repairs.c report.c shrink.c suspects.c)
