# The command is tested as it is used: each page here is a transcript of a shell, as are the
# examples in the README and the docs.
if(NOT TARGET ninefold_cli OR CMAKE_CROSSCOMPILING)
  return()
endif()

function(transcript name page)
  add_test(NAME ${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/transcript.sh $<TARGET_FILE:ninefold_cli> ${page})
  set_tests_properties(${name} PROPERTIES LABELS cli TIMEOUT 300)
endfunction()

set(pages solving stepping making records files streams terminal usage thermometers encodings)
list(APPEND pages links arguments replacing pages stalls warnings tracing setting languages)
if(NOT NINEFOLD_SANITIZE) # sanitizers need terabytes of addresses
  list(APPEND pages memory)
endif()
if(ZLIB_CODEC_LIBRARY AND ZSTD_CODEC_LIBRARY)
  list(APPEND pages archives)
endif()
if(JPEG_HEADER_FOLDER AND PNG_HEADER_FOLDER AND WEBP_HEADER_FOLDER AND CAIRO_INCLUDE_DIR)
  list(APPEND pages pictures)
endif()
foreach(page ${pages})
  transcript(cli_${page} ${CMAKE_CURRENT_SOURCE_DIR}/${page}.md)
endforeach()
ninefold_threaded(cli_records)
if(archives IN_LIST pages)
  ninefold_threaded(cli_archives)
endif()

if(NINEFOLD_OPTIONAL_LIBRARIES)
  file(GLOB docs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
endif()
foreach(page ${docs})
  file(STRINGS ${page} blocks REGEX "^```console")
  get_filename_component(name ${page} NAME_WE)
  if(blocks)
    transcript(docs_${name} ${page})
    # Printing leaves Fontconfig's caches behind.
    set_tests_properties(docs_${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
  endif()
endforeach()

# The runner must be able to fail.
transcript(cli_mismatch ${CMAKE_CURRENT_SOURCE_DIR}/mismatch.md)
set_tests_properties(cli_mismatch PROPERTIES PASS_REGULAR_EXPRESSION "md:6:.*md:8:.*md:10:.*md:13:")

add_custom_target(run_conformance_cli USES_TERMINAL
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/conformance.sh $<TARGET_FILE:ninefold_cli> ${NINEFOLD_DATA})
add_dependencies(conformance run_conformance_cli)
