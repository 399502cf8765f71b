ninefold_sources(each_puzzle.c lists.c score.c solve_order.c traces.c)
