# core.wasm: classic 9x9 only. It leaves whole files of the library out. Their functions become
# imports, which src/core.ts answers with an error, and the table of rules is empty.

# Generating by level takes Sudoku Explainer's techniques, though none of their words.
set(rater "logic/(chains/|finders/(aligned|blockers|bug|classic_loops|fish|locked|loops|sets|singles|unique_loops|wings)[.])")
recompile(wordless "${rater}" ${for_size} "-DBEFORE_WORDS=__builtin_trap()")

set(left_out
    base/language generate/variants/ logic/chains/ logic/clues/ logic/finders/ logic/forcing/
    logic/inference/ logic/practice logic/words puzzle/constraints/ "puzzle/rules/([^r]|r[^u]|ru[^l])"
    puzzle/textbook search/general/ search/kernels/ search/marks search/parts search/textbook/
    text/detect/ text/formats/ text/reader text/scan/)
list(JOIN left_out "|" left_out)
add_library(classic STATIC "$<FILTER:$<TARGET_OBJECTS:ninefold_objects>,EXCLUDE,/src/(${left_out})>"
                           $<TARGET_OBJECTS:wordless> $<TARGET_OBJECTS:english> core.c)
target_include_directories(classic PUBLIC ../../include PRIVATE ../../src)
target_compile_options(classic PRIVATE ${for_size})

ninefold_module(core "Common|Core" classic c-printscan-no-floating-point)
target_link_options(core_wasm PRIVATE LINKER:--allow-undefined)
