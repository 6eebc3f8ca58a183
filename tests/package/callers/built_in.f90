program built_in
  use prim
  implicit none
  integer :: keys(3) = [3, -1, 2]

  call prim_sort(keys)
  if (any(keys /= [-1, 2, 3])) error stop "the keys are not sorted"
end program
