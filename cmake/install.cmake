# What `cmake --install` and CPack deliver. Nothing installed names its prefix, so it can be moved.

option(NINEFOLD_INSTALL "Install Ninefold with the project that includes it" ${NINEFOLD_TOP_LEVEL})

# Hidden visibility covers our own code, but not what static libraries bring in.
if(TARGET ninefold_shared AND NOT APPLE)
  target_link_options(ninefold_shared PRIVATE
                      LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
endif()

if(NOT NINEFOLD_INSTALL)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(staged ${PROJECT_BINARY_DIR}/staged)

# ---- The library --------------------------------------------------------------------------------

set_target_properties(ninefold_static PROPERTIES EXPORT_NAME static)
if(TARGET ninefold_shared)
  set_target_properties(ninefold_shared PROPERTIES EXPORT_NAME ninefold)
endif()
install(TARGETS ${NINEFOLD_LIBRARIES} EXPORT ninefold
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/ninefold RENAME copyright)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/ninefold)
install(EXPORT ninefold NAMESPACE ninefold:: FILE ninefold-targets.cmake DESTINATION ${package})
write_basic_package_version_file(${staged}/ninefold-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES cmake/ninefold-config.cmake ${staged}/ninefold-config-version.cmake
        DESTINATION ${package})

# What the static library needs, as flags: /opt/lib/libiconv.a becomes -L/opt/lib -liconv. A
# folder that the linker searches anyway is left out.
get_property(private_libraries TARGET ninefold_static PROPERTY LINK_LIBRARIES)
list(FILTER private_libraries EXCLUDE REGEX "^::@") # CMake marks which folder named a library.
set(private_flags "")
foreach(library ${private_libraries})
  if(library MATCHES "^(.*)/lib([^/.]+)\\.[^/]+$")
    set(library ${CMAKE_MATCH_2})
    if(NOT CMAKE_MATCH_1 IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
      string(REPLACE " " "\\ " folder "${CMAKE_MATCH_1}")
      list(APPEND private_flags "-L${folder}")
    endif()
  endif()
  list(APPEND private_flags ${library})
endforeach()
list(TRANSFORM private_flags PREPEND -l REGEX "^[^-]")
list(JOIN private_flags " " private_flags)
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/ninefold.pc.in ${staged}/ninefold.pc @ONLY)
install(FILES ${staged}/ninefold.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# ---- The command --------------------------------------------------------------------------------

if(TARGET ninefold_cli)
  install(TARGETS ninefold_cli)
endif()

if(TARGET ninefold_manual)
  set(made ${PROJECT_BINARY_DIR}/ninefold)
  set(data ${CMAKE_INSTALL_DATADIR})
  install(FILES ${made}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${made}.bash DESTINATION ${data}/bash-completion/completions RENAME ninefold)
  install(FILES ${made}.zsh DESTINATION ${data}/zsh/site-functions RENAME _ninefold)
  install(FILES ${made}.fish DESTINATION ${data}/fish/vendor_completions.d)
endif()

# ---- The Debian package -------------------------------------------------------------------------

if(NINEFOLD_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The Ninefold project")
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "Validates, solves, explains, rates, generates and prints Sudoku of every size,
with variants. This package holds the command, the C library and its header.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # These are loaded only to read a picture, so dpkg-shlibdeps does not see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libjpeg62-turbo | libjpeg-turbo8, libpng16-16, libwebp7")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcairo2, libpangocairo-1.0-0, fonts-liberation") # loaded only to print
  include(CPack)
endif()
