# CaDiCaL is C++, and CMake can only add a language at the top of a project. A build that lacks the
# library or a C++ compiler goes without.

find_path(CADICAL_INCLUDE_DIR cadical.hpp)
find_library(CADICAL_LIBRARY cadical)
if(NOT CADICAL_INCLUDE_DIR OR NOT CADICAL_LIBRARY)
  return()
endif()

include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  return()
endif()
enable_language(CXX)
target_compile_features(ninefold_objects PRIVATE cxx_std_17)

# Named outright, so that a program in C can link the static library.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "c\\+\\+|^m$")

ninefold_sources(src/search/general/cadical.cpp src/search/general/sat.c)
target_include_directories(ninefold_objects SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
ninefold_feature(cadical ${CADICAL_LIBRARY} ${cxx_runtime})

# Debian's CaDiCaL is a static library, whose symbols are not ours to export.
if(TARGET ninefold_shared AND NOT APPLE)
  target_link_options(ninefold_shared PRIVATE LINKER:--exclude-libs,ALL)
endif()
