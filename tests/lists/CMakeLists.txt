ninefold_test(test_lists test_lists.c)
ninefold_threaded(test_lists)
ninefold_test(test_json test_json.c)
ninefold_test(test_recipe_text test_recipe_text.c)
