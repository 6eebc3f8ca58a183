! gfortran's side of fields.c. Each case takes the interior of fields with a halo of one.
module intrinsics
  use, intrinsic :: iso_c_binding
  implicit none
  private
contains
  subroutine run_intrinsic(which, nx, ny, nz, t, u, f, wet, out) bind(C)
    integer(c_int), value :: which, nx, ny, nz
    real(c_double), intent(in) :: t(0:nx + 1, 0:ny + 1, nz), u(0:nx + 1, 0:ny + 1, nz)
    real(c_float), intent(in) :: f(0:nx + 1, 0:ny + 1, nz)
    logical(c_bool), intent(in) :: wet(0:nx + 1, 0:ny + 1, nz)
    real(c_double), intent(out) :: out(*)
    real(c_double) :: mean
    associate (a => t(1:nx, 1:ny, :), s => f(1:nx, 1:ny, :), m => wet(1:nx, 1:ny, :))
      select case (which)
      case (0); out(1) = sum(a)
      case (1); out(1) = sum(a, mask=m)
      case (2); out(1) = maxval(a)
      case (3); out(1) = maxval(a, mask=m)
      case (4); out(1) = sum(s)
      case (5); out(1) = maxval(s)
      case (6); call store(sum(a, dim=1), ny, nz, out)
      case (7); call store(sum(a, dim=2), nx, nz, out)
      case (8); call store(sum(a, dim=3), nx, ny, out)
      case (9); call store(maxval(a, dim=3, mask=m), nx, ny, out)
      case (10); out(1) = dot_whole(t, u, size(t))
      case (11); out(1) = norm2(a)
      case (12); out(1) = count(m)
      case (13); out(1:3) = maxloc(a)
      case (14); out(1:3) = maxloc(a, mask=m)
      case default
        mean = sum(a) / size(a)
        out(1:4) = [minval(a), maxval(a), mean, sum((a - mean)**2) / size(a)]
      end select
    end associate
  end subroutine

  subroutine store(results, rows, columns, out)
    integer, intent(in) :: rows, columns
    real(c_double), intent(in) :: results(rows, columns)
    real(c_double), intent(out) :: out(rows, columns)
    out = results
  end subroutine

  real(c_double) function dot_whole(x, y, n)
    integer, intent(in) :: n
    real(c_double), intent(in) :: x(n), y(n)
    dot_whole = dot_product(x, y)
  end function
end module
