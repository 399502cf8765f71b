ninefold_test(test_leetcode test_leetcode.c)
target_link_libraries(test_leetcode PRIVATE example_leetcode)

# Each textbook program is compiled as it stands, and also as a copy for the test. In the copy, the
# function has the name of the file, and the line that chooses a digit counts it.
set(programs valid_scan valid_sets solve_backtrack solve_candidates solve_fewest)
foreach(program ${programs})
  set(source ${PROJECT_SOURCE_DIR}/examples/textbook/${program}.c)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} code)
  string(REGEX REPLACE "isValidSudoku|solveSudoku" ${program} code "${code}")
  string(REPLACE "// choose" "placements++;" code "${code}")
  file(GENERATE OUTPUT ${program}.c CONTENT "#include \"programs.h\"\n${code}")
  list(APPEND sources ${source})
  list(APPEND copies ${CMAKE_CURRENT_BINARY_DIR}/${program}.c)
endforeach()
add_library(textbook_programs OBJECT ${sources})
target_compile_options(textbook_programs PRIVATE -Wno-unused-parameter -Wno-missing-prototypes)
add_library(counting_programs STATIC ${copies})
target_include_directories(counting_programs PRIVATE .)
target_compile_options(counting_programs PRIVATE -Wno-unused-parameter)
set_target_properties(counting_programs PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
ninefold_test(test_programs test_programs.c)
target_link_libraries(test_programs PRIVATE counting_programs)

add_test(NAME example_solve COMMAND example_solve
         53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79)
set_tests_properties(example_solve PROPERTIES PASS_REGULAR_EXPRESSION
  "^534678912672195348198342567859761423426853791713924856961537284287419635345286179\n$")

add_test(NAME header_is_cplusplus COMMAND c++ -std=c++11 -Wall -Wextra -pedantic -Werror
         -fsyntax-only -x c++ ${PROJECT_SOURCE_DIR}/include/ninefold.h)

if(NOT NINEFOLD_SANITIZE)
  add_test(NAME docs_c_examples
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pages.sh ${CMAKE_C_COMPILER}
                   $<TARGET_FILE:ninefold_shared> README.md docs/api.md
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
