ninefold_sources(
  analyze.c backtracking.c choose.c choose_split.c clauses.c conflict_weights.c conquer.c cubes.c
  formula.c general.c learning.c model.c node.c pigeonholes.c probe.c relabel.c shared_count.c solver.c
  tree.c ../matching.c)

# A fused multiply-add rounds in another way, and every platform must search alike.
set_source_files_properties(analyze.c backtracking.c choose_split.c cubes.c learning.c
                            TARGET_DIRECTORY ninefold_objects
                            PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
