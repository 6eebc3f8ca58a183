# The part of the suite that ThreadSanitizer runs: every call, on several threads and from several.
add_executable(prim_race_tests ${support_sources} ${trial_sources} ../calls/context.c
               ../calls/fuzz.c ../calls/threads.c ../kernels/own_trials.c ../kernels/stretched.c
               planted_race.c)
# With no OpenMP flag, kernels run as prim's tasks. Archer would miss the end of a `teams` region.
target_link_libraries(prim_race_tests PRIVATE prim::prim prim_settings Threads::Threads m)

# libomp is not instrumented. Its tool Archer tells the sanitizer of its forks and joins.
get_filename_component(libomp_dir ${OpenMP_omp_LIBRARY} DIRECTORY)
find_library(PRIM_ARCHER archer HINTS ${libomp_dir} REQUIRED)
set(environment OMP_TOOL_LIBRARIES=${PRIM_ARCHER}
                "TSAN_OPTIONS=ignore_noninstrumented_modules=1 halt_on_error=1")
foreach(name context fuzz stretched threads planted_race)
  add_test(NAME races.${name} COMMAND prim_race_tests --on host --cases 200 ${name}.)
  set_tests_properties(races.${name} PROPERTIES LABELS races TIMEOUT 600 ENVIRONMENT "${environment}")
endforeach()
set_tests_properties(races.planted_race PROPERTIES PASS_REGULAR_EXPRESSION "data race.*count_up"
                     ENVIRONMENT "${environment} abort_on_error=0")
