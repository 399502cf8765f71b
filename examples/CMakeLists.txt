add_executable(example_solve solve.c)
target_link_libraries(example_solve PRIVATE ninefold::static)

add_library(example_leetcode STATIC leetcode.c)
target_include_directories(example_leetcode INTERFACE .)
target_link_libraries(example_leetcode PRIVATE ninefold::static)

# The programs of textbook/ stand alone, and have no main function. tests/examples compiles and runs them.
