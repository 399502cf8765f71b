ninefold_sources(cages.c clue_shapes.c clue_strength.c fill.c lay_clues.c regions.c set_puzzle.c variants.c)
