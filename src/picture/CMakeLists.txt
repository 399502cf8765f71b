file(GLOB sources CONFIGURE_DEPENDS *.c)
ninefold_sources(${sources})
ninefold_link(m)

# The network is most of the picture tests' time unless it is vectorised, which -O1 and the checks
# for undefined behaviour both prevent. Only fuzzing keeps those checks.
if(NINEFOLD_SANITIZE AND NOT NINEFOLD_FUZZ)
  set_source_files_properties(network.c TARGET_DIRECTORY ninefold_objects
                              PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=undefined")
endif()
