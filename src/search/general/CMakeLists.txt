# See also cmake/cadical.cmake.
ninefold_sources(choose.c conflict_weights.c general.c model.c node.c pigeonholes.c relabel.c
                 ../matching.c)
