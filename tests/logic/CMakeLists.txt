add_library(logic_samples STATIC samples.c)
target_link_libraries(logic_samples PUBLIC test_support)

foreach(name hints ladders rating soundness w_wing)
  ninefold_test(test_${name} test_${name}.c)
  target_link_libraries(test_${name} PRIVATE logic_samples)
endforeach()
ninefold_test(test_subsets test_subsets.c)
ninefold_threaded(test_rating)

ninefold_conformance(conformance_soundness conformance_soundness.c)
target_link_libraries(conformance_soundness PRIVATE logic_samples)
ninefold_conformance(conformance_techniques conformance_techniques.c)
