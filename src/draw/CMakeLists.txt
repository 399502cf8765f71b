ninefold_sources(board.c booklet.c clue_line.c clues.c legend.c marker.c outline.c overlay.c page.c
                 pen.c regions.c scene.c scene_step.c svg.c terminal.c typeset.c undrawn.c)
