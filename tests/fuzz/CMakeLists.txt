# Each target replays the seeds as a test. With NINEFOLD_FUZZ it is also built for libFuzzer.
option(NINEFOLD_FUZZ "Build the libFuzzer programs (needs clang)" OFF)
if(NINEFOLD_FUZZ)
  # Tracing each comparison of characters would cost most of the time.
  target_compile_options(ninefold_objects PRIVATE -fsanitize=fuzzer-no-link
                         -fno-sanitize-coverage=trace-cmp)
endif()

file(GLOB read_seeds CONFIGURE_DEPENDS seeds/*)
file(GLOB picture_seeds CONFIGURE_DEPENDS picture_seeds/*)
set(write_seeds ${read_seeds})
set(answer_seeds ${read_seeds})
foreach(name read write answer picture)
  add_library(fuzz_${name}_target OBJECT fuzz_${name}.c)
  target_link_libraries(fuzz_${name}_target PUBLIC text_transcript)

  add_executable(replay_${name} replay.c)
  target_link_libraries(replay_${name} PRIVATE fuzz_${name}_target)
  add_test(NAME replay_${name} COMMAND replay_${name} ${${name}_seeds})

  if(NINEFOLD_FUZZ)
    add_executable(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE fuzz_${name}_target -fsanitize=fuzzer)
  endif()
endforeach()
