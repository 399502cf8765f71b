ninefold_test(test_picture_network test_network.c)
ninefold_test(test_picture_choose test_choose.c)

# Fontconfig keeps its caches until exit, which LeakSanitizer takes for leaks.
find_path(CAIRO_INCLUDE_DIR cairo-pdf.h PATH_SUFFIXES cairo)
find_library(CAIRO_LIBRARY cairo)
if(CAIRO_INCLUDE_DIR AND CAIRO_LIBRARY AND NOT CMAKE_CROSSCOMPILING)
  ninefold_test(test_picture_read test_read.c camera.c)
  ninefold_test(test_picture_score test_score.c)
  foreach(test test_picture_read test_picture_score)
    target_include_directories(${test} SYSTEM PRIVATE ${CAIRO_INCLUDE_DIR})
    target_link_libraries(${test} PRIVATE ${CAIRO_LIBRARY} m)
    set_tests_properties(${test} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
  endforeach()
endif()

if(TARGET ninefold_cli AND NOT CMAKE_CROSSCOMPILING)
  add_custom_target(run_conformance_pictures USES_TERMINAL
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/conformance.py $<TARGET_FILE:ninefold_cli>
            ${NINEFOLD_DATA})
  add_dependencies(conformance run_conformance_pictures)
endif()
