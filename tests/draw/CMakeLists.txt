ninefold_test(test_board test_board.c recording.c)
ninefold_test(test_book test_book.c recording.c)
ninefold_test(test_booklet test_booklet.c recording.c)
ninefold_test(test_drawn_clues test_clues.c recording.c)
ninefold_test(test_drawn_steps test_steps.c recording.c)
ninefold_test(test_terminal test_terminal.c recording.c)

# Fontconfig keeps its caches until exit, which LeakSanitizer takes for leaks.
if(TARGET ninefold_cli AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME paper COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/paper.sh $<TARGET_FILE:ninefold_cli>)
  set_tests_properties(paper PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_executable(draw_step ${PROJECT_SOURCE_DIR}/tools/draw_step.c)
  target_link_libraries(draw_step PRIVATE ninefold_static)
  find_package(Python3 REQUIRED)
  add_test(NAME docs_pictures
           COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/tools/pictures.py $<TARGET_FILE:draw_step> --check)
endif()
