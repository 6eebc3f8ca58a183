/* A module with device code, which maps an array for two_tables.py. */
void map_with_stale_host_copy(int *items, int n);

void map_with_stale_host_copy(int *items, int n) {
#pragma omp target enter data map(alloc : items[0 : n])
#pragma omp target
  for (int i = 0; i < n; i++)
    items[i] = i + 1;
}
