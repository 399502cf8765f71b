foreach(name decoding messages names parallel)
  ninefold_test(test_base_${name} test_${name}.c)
endforeach()
ninefold_threaded(test_base_parallel)
