! Phase space and the field's energy, side by side in an SVG file; and that energy as text.
module plots
  use, intrinsic :: iso_fortran_env, only: real64
  use example, only: die
  use kernels, only: TOP_SPEED
  use plasma
  implicit none
  private
  public :: write_plots, write_energy

  integer, parameter :: WIDTH = 384, HEIGHT = 256, MARGIN = 48, DECADES = 16
  integer :: svg

contains

  ! The line of theory meets the energy at the step `anchor`.
  subroutine write_plots(path, counts, energy, anchor)
    character(*), intent(in) :: path
    integer, intent(in) :: counts(:, :), anchor
    real(real64), intent(in) :: energy(:)
    integer :: i
    svg = new_file(path)
    write (svg, '(a, 2(i0, a))') '<svg xmlns="http://www.w3.org/2000/svg" width="', &
      2 * WIDTH + 3 * MARGIN, '" height="', HEIGHT + 2 * MARGIN, &
      '" font-family="sans-serif" font-size="13" text-anchor="middle">'
    write (svg, '(a)') '<rect width="100%" height="100%" fill="white"/>'

    call begin_panel(MARGIN, 'Phase space at the end: velocity against position', CELLS, &
                     -nint(TOP_SPEED), nint(TOP_SPEED))
    call draw_pixels(counts)
    write (svg, '(a)') '</g>'

    call begin_panel(WIDTH + 2 * MARGIN, 'log10 of field energy in time, and theory (dashed)', &
                     nint(size(energy) * TIME_STEP), -DECADES, 0)
    call draw_curve(energy, 'stroke="navy" stroke-width="2"')
    call draw_curve(energy(anchor) * exp(2 * GROWTH_RATE * TIME_STEP * &
                                         [(i - anchor, i = 1, size(energy))]), &
                    'stroke="crimson" stroke-dasharray="6"')
    write (svg, '(a)') '</g>', '</svg>'
    close (svg)
  end subroutine

  ! With all the digits that tell two doubles apart.
  subroutine write_energy(path, energy)
    character(*), intent(in) :: path
    real(real64), intent(in) :: energy(:)
    integer :: unit, i
    unit = new_file(path)
    write (unit, '(f6.1, es25.16)') ((i - 1) * TIME_STEP, energy(i), i = 1, size(energy))
    close (unit)
  end subroutine

  integer function new_file(path) result(unit)
    character(*), intent(in) :: path
    character(200) :: message
    integer :: status
    open (newunit=unit, file=path, action='write', status='replace', iostat=status, iomsg=message)
    if (status /= 0) call die(trim(message))
  end function

  subroutine begin_panel(left, title, right_value, bottom_value, top_value)
    integer, intent(in) :: left, right_value, bottom_value, top_value
    character(*), intent(in) :: title
    character(*), parameter :: LABEL = &
      '(*("<text x=''", i0, "'' y=''", i0, "''>", g0, "</text>", :))'
    write (svg, '(a, 2(i0, a))') '<g transform="translate(', left, ' ', MARGIN, ')">'
    write (svg, '(a, 2(i0, a))') '<rect width="', WIDTH, '" height="', HEIGHT, &
      '" fill="none" stroke="black"/>'
    write (svg, LABEL) WIDTH / 2, -12, title, 0, HEIGHT + 18, 0, WIDTH, HEIGHT + 18, right_value, &
      -16, HEIGHT, bottom_value, -16, 10, top_value
  end subroutine

  ! One path for each shade keeps the file small.
  subroutine draw_pixels(counts)
    integer, intent(in) :: counts(:, :)
    integer, parameter :: SHADES = 9
    integer :: shade_of(size(counts, 1), size(counts, 2)), shade, i, j
    shade_of = ceiling(SHADES * sqrt(real(counts) / real(maxval(counts))))
    associate (across => WIDTH / size(counts, 1), up => HEIGHT / size(counts, 2))
      do shade = 1, SHADES
        write (svg, '(a, 2(i0, a))') '<path stroke="navy" opacity="0.', shade, '" stroke-width="', &
          up, '" d="'
        do j = 1, size(counts, 2)
          do i = 1, size(counts, 1)
            if (shade_of(i, j) == shade) write (svg, '(3(a, i0))') &
              'M', (i - 1) * across, ' ', HEIGHT - j * up + up / 2, 'h', across
          end do
        end do
        write (svg, '(a)') '"/>'
      end do
    end associate
  end subroutine

  subroutine draw_curve(energy, style)
    real(real64), intent(in) :: energy(:)
    character(*), intent(in) :: style
    integer :: i
    write (svg, '(3a)') '<polyline fill="none" ', style, ' points="'
    do i = 1, size(energy)
      if (energy(i) > 1 .or. energy(i) < 10.0_real64**(-DECADES)) cycle
      write (svg, '(f0.1, 1x, f0.1)') real(i * WIDTH) / real(size(energy)), &
        -log10(energy(i)) * HEIGHT / DECADES
    end do
    write (svg, '(a)') '"/>'
  end subroutine
end module
