# Every file in these folders is built, so that a new rule needs no line here.
file(GLOB rules CONFIGURE_DEPENDS constraints/*.c rules/*.c)

ninefold_sources(classic_clash.c clue_names.c clues.c constraint_graph.c fault.c geometry.c json.c puzzle.c
                 sentence.c textbook.c validate.c warning.c ${rules})
