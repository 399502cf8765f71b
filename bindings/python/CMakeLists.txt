# The extension module, as scikit-build-core builds it. The library is linked in.
cmake_minimum_required(VERSION 3.18)
project(ninefold_python LANGUAGES C)

# On Windows the stable ABI has an import library of its own, which CMake finds from 3.26.
# Elsewhere it needs only the usual headers.
if(WIN32)
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.SABIModule)
  set(python_abi USE_SABI 3.11)
else()
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
endif()

add_subdirectory(../.. library EXCLUDE_FROM_ALL)
include(../../cmake/compiler.cmake)

Python_add_library(_native MODULE ${python_abi} native/bulk.c native/call.c native/generate.c
                   native/booklet.c native/picture.c
                   native/logic.c native/module.c native/puzzle.c native/search.c native/text.c)
target_compile_definitions(_native PRIVATE Py_LIMITED_API=0x030b0000)
target_link_libraries(_native PRIVATE ninefold::static)
if(WIN32)
  # Python does not look along the PATH for MinGW's own libraries.
  target_link_options(_native PRIVATE -static)
else()
  set_target_properties(_native PROPERTIES SUFFIX .abi3.so)
endif()
if(UNIX AND NOT APPLE)
  # So that it never meets another libninefold in the same process.
  target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)
endif()

install(TARGETS _native LIBRARY DESTINATION ninefold)
