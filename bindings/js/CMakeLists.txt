# The WebAssembly modules. Each holds as much of the library as its exports need.

cmake_minimum_required(VERSION 3.18)
set(CMAKE_TOOLCHAIN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cmake/wasm32.cmake CACHE FILEPATH "Toolchain")
set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
project(ninefold_js LANGUAGES C)

set(NINEFOLD_OPTIONAL_LIBRARIES OFF CACHE BOOL "WebAssembly has none")
add_subdirectory(../.. library EXCLUDE_FROM_ALL)
set_target_properties(ninefold_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# Browsers download the module, so what is never hot is compiled for size.
get_target_property(cold_sources ninefold_objects SOURCES)
list(FILTER cold_sources INCLUDE REGEX "/src/(text/(formats|detect)|draw|booklet|diagnose)/")
set_source_files_properties(${cold_sources} TARGET_DIRECTORY ninefold_objects
                            PROPERTIES COMPILE_OPTIONS -Os)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/native.ts)
file(READ src/native.ts declarations)

# Links NAME.wasm. It exports the functions of the interfaces of src/native.ts that follow the name.
function(ninefold_module name)
  list(JOIN ARGN "|" names)
  string(REGEX MATCHALL "\ninterface (${names}) {(\n(  [^\n]*)?)*" interfaces "${declarations}")
  string(REGEX MATCHALL "\n  [a-z][a-z0-9_]*:" exports "${interfaces}")
  list(TRANSFORM exports REPLACE "\n  (.*):" "LINKER:--export=\\1")

  add_executable(${name}_wasm host.c structs.c)
  target_compile_options(${name}_wasm PRIVATE -Wall -Wextra -Wconversion)
  target_link_libraries(${name}_wasm PRIVATE ninefold::static m)
  # With the stack first, an overflow traps. Below 2 GiB, a pointer is a positive JavaScript integer.
  target_link_options(${name}_wasm PRIVATE -mexec-model=reactor ${exports}
                      LINKER:--strip-all,--compress-relocations,--max-memory=2147483648
                      LINKER:--stack-first,-z,stack-size=4194304)
  set_target_properties(${name}_wasm PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
endfunction()

ninefold_module(ninefold Common Main)
