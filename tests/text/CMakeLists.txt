add_library(text_transcript STATIC transcript.c)
target_include_directories(text_transcript PUBLIC .)
target_link_libraries(text_transcript PUBLIC test_support)

add_library(text_support STATIC expect.c)
target_link_libraries(text_support PUBLIC text_transcript ${CMOCKA_LIBRARY})

foreach(family json warnings lines grids games layouts tables csv damage values clues
               fpuzzles links encodings reader templates writer)
  ninefold_test(test_text_${family} test_${family}.c)
  target_link_libraries(test_text_${family} PRIVATE text_support)
endforeach()

ninefold_conformance(conformance_formats conformance_formats.c)
ninefold_conformance(conformance_modern conformance_modern.c)
if(TARGET ninefold_cli)
  add_custom_target(run_conformance_faults USES_TERMINAL
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/conformance_faults.sh $<TARGET_FILE:ninefold_cli> ${NINEFOLD_DATA})
  add_dependencies(conformance run_conformance_faults)
endif()

find_program(QQWING qqwing)
if(QQWING AND TARGET ninefold_cli)
  add_test(NAME text_qqwing COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/qqwing.sh $<TARGET_FILE:ninefold_cli>)
endif()
