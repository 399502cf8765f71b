# The WebAssembly modules. Each holds as much of the library as its exports need.

cmake_minimum_required(VERSION 3.18)
set(CMAKE_TOOLCHAIN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cmake/wasm32.cmake CACHE FILEPATH "Toolchain")
set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
project(ninefold_js LANGUAGES C)

set(NINEFOLD_OPTIONAL_LIBRARIES OFF CACHE BOOL "WebAssembly has none")
add_subdirectory(../.. library EXCLUDE_FROM_ALL)
set_target_properties(ninefold_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# Browsers download the modules, so the library is compiled for size. That overrules its requests
# to inline and unroll. It then takes up to four times as long to search, and a third longer to rate.
set(for_size -Oz -Dalways_inline= "SHELL:-mllvm -pragma-unroll-threshold=0" -fno-slp-vectorize
             -Wno-pass-failed)
target_compile_options(ninefold_objects PRIVATE ${for_size})

# Compiles some of the library's sources a second time, with the options that follow. Where these
# objects are linked, the linker does not take the library's own.
function(recompile name pattern)
  get_target_property(sources ninefold_objects SOURCES)
  list(FILTER sources INCLUDE REGEX "/src/(${pattern})")
  add_library(${name} OBJECT ${sources})
  target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:ninefold_objects,INCLUDE_DIRECTORIES>)
  target_compile_options(${name} PRIVATE -ffp-contract=off ${ARGN})
endfunction()

recompile(fast "base|generate|logic|puzzle|search|symmetry|text/(scan|formats/template|[^/]*$)")
recompile(fast_picture picture/)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/native.ts)
file(READ src/native.ts declarations)

# Links NAME.wasm from the libraries that follow. It exports the functions of those interfaces of
# src/native.ts that `names` matches.
function(ninefold_module name names)
  string(REGEX MATCHALL "\ninterface (${names}) {(\n(  [^\n]*)?)*" interfaces "${declarations}")
  string(REGEX MATCHALL "\n  [a-z][a-z0-9_]*:" exports "${interfaces}")
  list(TRANSFORM exports REPLACE "\n  (.*):" "LINKER:--export=\\1")

  add_executable(${name}_wasm host.c structs.c)
  target_compile_options(${name}_wasm PRIVATE -Wall -Wextra -Wconversion)
  target_link_libraries(${name}_wasm PRIVATE ${ARGN} m)
  # With the stack first, an overflow traps. Below 2 GiB, a pointer is a positive JavaScript integer.
  target_link_options(${name}_wasm PRIVATE -mexec-model=reactor ${exports}
                      LINKER:--strip-all,--compress-relocations,--max-memory=2147483648
                      LINKER:--stack-first,-z,stack-size=4194304)
  set_target_properties(${name}_wasm PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
endfunction()

add_library(english OBJECT english.c)
target_include_directories(english PRIVATE ../../include ../../src)

ninefold_module(ninefold "Common|Core|Main|Data" fast ninefold::static)
ninefold_module(small "Common|Core|Main" english ninefold::static)
ninefold_module(picture "Common|Picture" fast_picture ninefold::static)
include(cmake/core.cmake)
