/* A thread's local escapes, so it comes from the runtime's allocator. */
void launch(int **out);

#pragma omp declare target
static void publish(int **out) {
  int local = 1;
  *(int *volatile *)out = &local;
  *(int *volatile *)out = 0;
}
#pragma omp end declare target

void launch(int **out) {
#pragma omp target teams distribute parallel for is_device_ptr(out)
  for (int i = 0; i < 64; i++)
    publish(&out[i]);
}
