ninefold_sources(recipe.c recipe_text.c checked_recipe.c reach.c grade.c orbits.c random_grid.c remove_givens.c
                 remove_classic.c reduce_clues.c restore_givens.c ranges.c generate.c minimize.c
                 recipe_rules.c rivals.c spares.c spares_text.c)
add_subdirectory(variants)
