! Parallel primitives for GPUs and the host. Indices and offsets start at 1. See docs/fortran.md.
module prim
  use prim_accumulators
  use prim_arrays
  use prim_calls
  use prim_context_calls
  use prim_functions
  use prim_types
  implicit none
end module
