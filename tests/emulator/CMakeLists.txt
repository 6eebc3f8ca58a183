# The library again, with its kernels compiled for the CPU, once for each warp width.
add_library(prim_emulated_core OBJECT ${PRIM_CORE_SOURCES} runtime.c memory.c stream.c)
target_link_libraries(prim_emulated_core PRIVATE prim_settings)
target_compile_options(prim_emulated_core PRIVATE -O0) # it has no loops over items
target_compile_definitions(prim_emulated_core PRIVATE PRIM_HAS_DEVICES=1 PRIM_HAS_KERNELS=1
                                                      PRIM_OFFLOAD_ARCH="emulator")

# The sanitizers know nothing of switched stacks, and need not check the scheduler.
set_source_files_properties(scheduler.c fiber.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")

foreach(lanes IN LISTS PRIM_EMULATOR_LANES)
  set(library prim_emulated_${lanes})
  add_library(${library} STATIC ${PRIM_KERNEL_SOURCES} scheduler.c fiber.c
              $<TARGET_OBJECTS:prim_emulated_core> $<TARGET_OBJECTS:prim_host>)
  target_link_libraries(${library} PRIVATE prim_settings m)
  target_link_libraries(${library} INTERFACE ${OpenMP_C_LIBRARIES} ${CMAKE_DL_LIBS})
  target_compile_definitions(${library} PUBLIC PRIM_ARCH_HEADER="tests/emulator/arch.h"
                                               PRIM_EMULATED_LANES=${lanes})
  # Short arrays get wide links, and can have long runs.
  target_compile_definitions(${library} PRIVATE RADIX_NARROW_LINK_ITEMS=20000
                                                RADIX_SMALL_CLUSTER=5000)
  if(PRIM_SANITIZE MATCHES address AND CMAKE_C_COMPILER_ID MATCHES Clang)
    target_compile_options(${library} PUBLIC -fsanitize-address-use-after-return=never)
  endif()

  add_suite(prim_tests_${lanes} ${library})
  target_sources(prim_tests_${lanes} PRIVATE wrapped_run.c)
  target_link_options(prim_tests_${lanes} PRIVATE LINKER:--wrap=prim_run)
  run_suite(prim_tests_${lanes} emulator${lanes} device)

  # The fuzzer and a few cheap files, queued on a stream and replayed as graphs.
  foreach(way queued graph)
    set(name emulator${lanes}.${way}_way)
    add_test(NAME ${name} COMMAND prim_tests_${lanes} --on device --way ${way} --cases 150
                                  fuzz. argmin. accumulator. pad. search.)
    set_tests_properties(${name} PROPERTIES LABELS emulator${lanes} TIMEOUT 600)
  endforeach()

  # The emulator is worth something only if the suite fails on it when a barrier goes missing.
  foreach(case team/reduce.h=reduce team/scan.h=scan detail/device/scan_kernel-inl.h=scan)
    string(REPLACE "=" ";" case ${case})
    list(GET case 0 file)
    list(GET case 1 tests)
    set(name emulator${lanes}.catches_missing_barrier.${file})
    add_test(NAME ${name} COMMAND prim_tests_${lanes} --on device ${tests}.)
    set_tests_properties(${name} PROPERTIES LABELS emulator${lanes} TIMEOUT 60
                         ENVIRONMENT PRIM_EMULATOR_SKIP_BARRIERS=${file}
                         PASS_REGULAR_EXPRESSION "FAILED\n")
  endforeach()
endforeach()
