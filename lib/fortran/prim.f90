! Parallel primitives for GPUs and the host. Indices and offsets start at 1. See docs/fortran.md.
module prim
  use prim_types
  use prim_context_calls
  use prim_memory_calls
  use prim_scratch_calls
  use prim_reduce_calls
  use prim_exact_sum_calls
  use prim_scan_calls
  use prim_histogram_calls
  use prim_sort_calls, only: prim_sort, prim_sort_pairs, prim_argsort, prim_sort_with_order
  use prim_merge_calls
  use prim_compact_calls
  use prim_unique_calls
  use prim_pad_calls
  use prim_keyed_calls
  use prim_search_calls
  use prim_segmented_calls
  use prim_permute_calls
  implicit none
end module
