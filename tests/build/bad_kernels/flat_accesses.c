/* The pointers come out of memory, so the compiler cannot tell where they point. */
void launch(int **rows);

void launch(int **rows) {
#pragma omp target teams distribute parallel for is_device_ptr(rows)
  for (int i = 0; i < 64; i++)
    *rows[i] = *rows[i + 64] + *rows[i + 128] + *rows[i + 192];
}
