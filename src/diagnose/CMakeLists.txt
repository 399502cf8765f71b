ninefold_sources(clue_changes.c clue_suspects.c
                 diagnose.c json.c multiple.c repairs.c report.c shrink.c suspects.c)
