foreach(name decoding messages names parallel)
  ninefold_test(test_base_${name} test_${name}.c)
endforeach()
ninefold_threaded(test_base_parallel)

if(NOT CMAKE_CROSSCOMPILING)
  find_package(Python3 REQUIRED)
  add_test(NAME translations
           COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/tools/translations.py --check)
endif()
