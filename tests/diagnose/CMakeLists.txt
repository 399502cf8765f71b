ninefold_test(test_diagnose test_diagnose.c)
ninefold_test(test_diagnose_clues test_clues.c damage.c)
ninefold_threaded(test_diagnose)

ninefold_conformance(conformance_slips conformance_slips.c)
if(NOT WIN32) # It reads its long lines with getline().
  ninefold_conformance(conformance_clues conformance_clues.c damage.c)
endif()
