/* The team's threads share a local, so the optimiser moves it to team memory. */
void launch(int *out, int n);

void launch(int *out, int n) {
#pragma omp target teams is_device_ptr(out)
  {
    int shared[64];
#pragma omp parallel for
    for (int i = 0; i < 64; i++)
      shared[i] = out[i];
#pragma omp parallel for
    for (int i = 0; i < 64; i++)
      out[i] = shared[(i + n) % 64];
  }
}
