set(NINEFOLD_DATA "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH "The large lists, for conformance")

add_library(test_support STATIC support/boards.c)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/src support)
target_link_libraries(test_support PUBLIC ninefold_static)

if(CMAKE_CROSSCOMPILING)
  target_include_directories(test_support PUBLIC support/cross)
  target_link_libraries(test_support PUBLIC pthread)
else()
  find_library(CMOCKA_LIBRARY cmocka REQUIRED)
endif()

# A cmocka program that CTest runs in its source folder. All but two also run on Windows: those
# need QQWing and POSIX's allocators.
add_custom_target(portable_tests)
function(ninefold_test name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE test_support ${CMOCKA_LIBRARY})
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  if(NOT name MATCHES "^test_(qqwing|allocation)$")
    set_property(TEST ${name} APPEND PROPERTY LABELS portable)
    add_dependencies(portable_tests ${name})
  endif()
endfunction()

# Marks tests that use threads, which are also built and run under ThreadSanitizer.
add_custom_target(threaded_tests)
function(ninefold_threaded)
  set_property(TEST ${ARGN} APPEND PROPERTY LABELS threads)
  foreach(test ${ARGN})
    if(TARGET ${test})
      add_dependencies(threaded_tests ${test})
    else()
      add_dependencies(threaded_tests ninefold_cli)
    endif()
  endforeach()
endfunction()

# A program that `make conformance` runs on the data folder.
add_custom_target(conformance)
function(ninefold_conformance name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE test_support)
  add_custom_target(run_${name} COMMAND ${name} ${NINEFOLD_DATA} USES_TERMINAL)
  add_dependencies(conformance run_${name})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
