foreach(name test_general test_general_limits test_hard_puzzles test_variant_making
             test_true_candidates)
  ninefold_test(${name} ${name}.c backtracker.c ../puzzle/plain_rules.c)
  target_include_directories(${name} PRIVATE ../puzzle)
endforeach()
ninefold_threaded(test_general_limits test_hard_puzzles)

ninefold_conformance(conformance_variants conformance_variants.c)
