/* The team's first thread calls code that the optimiser cannot see, so the kernel is not SPMD. */
void launch(void (*step)(void), int *out);

void launch(void (*step)(void), int *out) {
#pragma omp target teams firstprivate(step) is_device_ptr(out)
  {
    step();
#pragma omp parallel
    *out = 1;
  }
}
