ninefold_sources(search.c bulk.c classic.c marks.c parts.c true_candidates.c
                 single/grid.c single/single.c single/prover.c single/houses.c
                 textbook/textbook.c textbook/backtrack.c textbook/candidates.c
                 textbook/fewest.c textbook/words.c)

# Only a kernel's own file is compiled for its instruction set; the processor picks at run time.
function(ninefold_kernel name)
  ninefold_sources(kernels/${name}.c)
  set_source_files_properties(kernels/${name}.c TARGET_DIRECTORY ninefold_objects
                              PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

ninefold_kernel(portable)

include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" NINEFOLD_X86_64)
if(NINEFOLD_X86_64)
  set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  ninefold_kernel(avx2 ${avx2})
  if(NINEFOLD_EMULATE_AVX512)
    target_compile_definitions(ninefold_objects PRIVATE NINEFOLD_EMULATE_AVX512)
    ninefold_kernel(avx512 ${avx2} -Wno-psabi)
  else()
    ninefold_kernel(avx512 ${avx2} -mavx512f -mavx512bw -mavx512vl)
  endif()
endif()
