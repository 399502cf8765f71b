ninefold_sources(board.c booklet.c clues.c outline.c overlay.c page.c pen.c scene.c svg.c terminal.c
                 typeset.c)
