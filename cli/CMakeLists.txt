# The ninefold command. It sees the library's public header only.

add_executable(ninefold_cli
  main.c seed.c task.c
  animation/animation.c animation/frame.c
  commands/candidates.c
  commands/canon.c commands/convert.c commands/count.c commands/explain.c commands/generate.c
  commands/hint.c commands/minimize.c commands/print.c commands/rate.c commands/shuffle.c
  commands/solve.c commands/trace.c commands/validate.c commands/verify.c
  io/argument.c io/codec.c io/console.c io/draft.c io/input.c io/interrupt.c io/mapping.c
  io/output.c io/read_ahead.c io/screen.c io/stream.c
  picture/decode.c
  pipeline/batch.c pipeline/batch_reader.c pipeline/job_size.c pipeline/ordered_output.c
  pipeline/picture_record.c pipeline/pipeline.c pipeline/progress.c pipeline/stats.c
  pipeline/watch.c pipeline/worker.c
  results/collection.c results/result.c results/steps.c results/verdict.c
  usage/completions.c usage/help.c usage/manual.c usage/options.c usage/parse.c)
set_target_properties(ninefold_cli PROPERTIES
                      OUTPUT_NAME ninefold RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(ninefold_cli PRIVATE .)
target_link_libraries(ninefold_cli PRIVATE ninefold_static)

if(WIN32)
  target_sources(ninefold_cli PRIVATE platform/windows.c platform/windows_keyboard.c)
else()
  find_package(Threads REQUIRED)
  target_sources(ninefold_cli PRIVATE platform/posix.c platform/posix_keyboard.c)
  target_link_libraries(ninefold_cli PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
endif()

# Builds in a decompressor if it is found, as NINEFOLD_HAS_<NAME>.
function(use_codec name header library)
  find_path(${name}_HEADER_FOLDER ${header})
  find_library(${name}_CODEC_LIBRARY ${library})
  if(${name}_HEADER_FOLDER AND ${name}_CODEC_LIBRARY)
    target_compile_definitions(ninefold_cli PRIVATE NINEFOLD_HAS_${name})
    target_include_directories(ninefold_cli SYSTEM PRIVATE ${${name}_HEADER_FOLDER})
    target_link_libraries(ninefold_cli PRIVATE ${${name}_CODEC_LIBRARY})
  endif()
endfunction()

# Likewise for a format of pictures. Its library is loaded on demand, so only the header is needed.
function(use_picture_format name header source)
  find_path(${name}_HEADER_FOLDER ${header})
  if(${name}_HEADER_FOLDER)
    target_sources(ninefold_cli PRIVATE ${source})
    target_compile_definitions(ninefold_cli PRIVATE NINEFOLD_HAS_${name})
    target_include_directories(ninefold_cli SYSTEM PRIVATE ${${name}_HEADER_FOLDER})
  endif()
endfunction()

if(NINEFOLD_OPTIONAL_LIBRARIES)
  use_codec(ZLIB zlib.h z)
  use_codec(ZSTD zstd.h zstd)
  use_picture_format(JPEG jpeglib.h picture/jpeg.c)
  use_picture_format(PNG png.h picture/png.c)
  use_picture_format(WEBP webp/decode.h picture/webp.c)
endif()

add_subdirectory(paper)

# The program writes its own man page and completions.
if(NOT CMAKE_CROSSCOMPILING)
  set(page ${PROJECT_BINARY_DIR}/ninefold)
  add_custom_command(
    OUTPUT ${page}.1 ${page}.bash ${page}.zsh ${page}.fish
    COMMAND ninefold_cli help man > ${page}.1
    COMMAND ninefold_cli help bash > ${page}.bash
    COMMAND ninefold_cli help zsh > ${page}.zsh
    COMMAND ninefold_cli help fish > ${page}.fish
    DEPENDS ninefold_cli
    COMMENT "Writing the man page and shell completions")
  add_custom_target(ninefold_manual ALL DEPENDS ${page}.1)
endif()
