! Positions on the host, in angstroms: position(i, axis).
module atoms
  use example
  use pdb
  implicit none
  private
  public :: load_atoms

contains

  ! The first model of a PDB file, or else atoms at random in a cube.
  subroutine load_atoms(chosen, position)
    type(options), intent(in) :: chosen
    real, allocatable, intent(out) :: position(:, :)
    real, parameter :: VOLUME_OF_EACH = 12.8 ! about that in a protein
    if (allocated(chosen%file)) then
      position = transpose(read_pdb(chosen%file))
    else
      allocate (position(chosen%count, 3))
      call random_init(repeatable=.true., image_distinct=.false.)
      call random_number(position)
      position = position * (VOLUME_OF_EACH * real(chosen%count))**(1.0 / 3)
    end if
  end subroutine
end module
