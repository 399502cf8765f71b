ninefold_sources(lists.c)
