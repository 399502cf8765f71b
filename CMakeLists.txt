cmake_minimum_required(VERSION 3.18)
project(ninefold VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Sudoku solver, rater and generator")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" NINEFOLD_TOP_LEVEL)
option(NINEFOLD_CLI "Build the ninefold command" ${NINEFOLD_TOP_LEVEL})
option(NINEFOLD_TESTS "Build the tests and examples (needs cmocka and Python 3)" OFF)
option(NINEFOLD_ASSERTIONS "Check internal invariants, and abort if one fails" OFF)
option(NINEFOLD_WERROR "Treat warnings as errors" OFF)
option(NINEFOLD_OPTIONAL_LIBRARIES "Use zlib, zstd, cairo, libjpeg, libpng, libwebp if found" ON)
option(NINEFOLD_EMULATE_AVX512 "Run the avx512 kernel through SIMDe, to test it on AVX2" OFF)
set(NINEFOLD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NINEFOLD_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/library.cmake)

foreach(part base puzzle text search search/general logic logic/chains diagnose symmetry generate lists
             draw booklet picture)
  add_subdirectory(src/${part})
endforeach()

if(NINEFOLD_CLI)
  add_subdirectory(cli)
endif()

if(NINEFOLD_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()

if(NINEFOLD_TOP_LEVEL AND UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(bench)
endif()

include(cmake/install.cmake)
