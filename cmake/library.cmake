# libninefold: the sources compile once, into a static and a shared library.

add_library(ninefold_objects OBJECT)
target_include_directories(ninefold_objects PRIVATE include src)

add_library(ninefold_static STATIC $<TARGET_OBJECTS:ninefold_objects>)
add_library(ninefold::static ALIAS ninefold_static)
set(NINEFOLD_LIBRARIES ninefold_static)

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
  add_library(ninefold_shared SHARED $<TARGET_OBJECTS:ninefold_objects>)
  set_target_properties(ninefold_shared PROPERTIES
                        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  add_library(ninefold::ninefold ALIAS ninefold_shared)
  list(APPEND NINEFOLD_LIBRARIES ninefold_shared)
endif()

foreach(library ${NINEFOLD_LIBRARIES})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME ninefold)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

# Adds source files to the library.
function(ninefold_sources)
  target_sources(ninefold_objects PRIVATE ${ARGN})
endfunction()

# Links the library with others.
function(ninefold_link)
  foreach(target ninefold_objects ${NINEFOLD_LIBRARIES})
    target_link_libraries(${target} PRIVATE ${ARGN})
  endforeach()
endfunction()
