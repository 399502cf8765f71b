ninefold_sources(board.c clue_line.c clues.c legend.c marker.c outline.c overlay.c pen.c regions.c
                 scene.c scene_step.c svg.c terminal.c text.c undrawn.c words.c)
