add_executable(ninefold_bench main.c lists.c ours.c peers.c)
target_link_libraries(ninefold_bench PRIVATE ninefold::static ${CMAKE_DL_LIBS})
set_target_properties(ninefold_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Without the tests, it is built only when asked for.
if(NOT NINEFOLD_TESTS)
  set_target_properties(ninefold_bench PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

# Too short to time anything: it checks that every contender runs, and answers rightly.
add_test(NAME bench_runs COMMAND ninefold_bench -n 40 -r 1 -s 0.01
         -p "qqwing=qqwing --solve --count-solutions --one-line")
add_test(NAME bench_catches_a_wrong_peer COMMAND ninefold_bench -n 4 -k echo -p echo=cat)
set_tests_properties(bench_catches_a_wrong_peer PROPERTIES
                     PASS_REGULAR_EXPRESSION "echo: gave a wrong answer")
