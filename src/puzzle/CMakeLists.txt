ninefold_sources(json.c classic_clash.c fault.c constraint_graph.c puzzle.c textbook.c validate.c
                 rules/anti_king.c rules/anti_knight.c rules/combinations.c rules/diagonal.c rules/jigsaw.c
                 rules/killer.c rules/implied_sums.c rules/rules.c rules/sums.c rules/windoku.c)
