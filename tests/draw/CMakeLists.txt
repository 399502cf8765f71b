ninefold_test(test_board test_board.c recording.c)
ninefold_test(test_booklet test_booklet.c recording.c)
ninefold_test(test_drawn_clues test_clues.c recording.c)
ninefold_test(test_terminal test_terminal.c recording.c)

# Fontconfig keeps its caches until exit, which LeakSanitizer takes for leaks.
if(TARGET ninefold_cli AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME paper COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/paper.sh $<TARGET_FILE:ninefold_cli>)
  set_tests_properties(paper PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
