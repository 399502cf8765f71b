foreach(name engines counting parts stalls limits timeouts warnings textbook fewest qqwing signature)
  ninefold_test(test_${name} test_${name}.c searching.c)
endforeach()
ninefold_threaded(test_engines test_counting test_parts test_limits test_timeouts)
ninefold_conformance(conformance_puzzles conformance_puzzles.c)

ninefold_test(test_allocation test_allocation.c searching.c)
target_link_options(test_allocation PRIVATE
                    -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)
