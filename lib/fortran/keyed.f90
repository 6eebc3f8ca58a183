module prim_keyed_calls
  use prim_arguments
  use prim_scalars
  implicit none
  private
  public :: prim_reduce_by_key, prim_run_length_encode

  interface
    integer(c_int) function prim_reduce_by_key_raw(ctx, keys, key_type, values, value_type, n, op, &
                                                   run_keys, run_values, run_value_type, n_runs) &
      bind(C)
      import
      type(c_ptr), value :: ctx, keys, values, run_keys, run_values
      integer(c_int), value :: key_type, value_type, op, run_value_type
      integer(c_size_t), value :: n
      integer(c_size_t), intent(out) :: n_runs
    end function

    integer(c_int) function prim_run_length_encode_raw(ctx, keys, key_type, n, run_keys, &
                                                       run_lengths, length_type, n_runs) bind(C)
      import
      type(c_ptr), value :: ctx, keys, run_keys, run_lengths
      integer(c_int), value :: key_type, length_type
      integer(c_size_t), value :: n
      integer(c_size_t), intent(out) :: n_runs
    end function
  end interface

contains

  subroutine prim_reduce_by_key(keys, values, op, run_keys, run_values, n_runs, ctx, stat, errmsg)
    type(*), intent(in), target :: keys(..), values(..)
    integer(c_int), intent(in) :: op
    type(*), intent(inout), target :: run_keys(..), run_values(..), n_runs(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: k, v, rk, rv, tally
    integer(c_size_t) :: runs
    c = begin('prim_reduce_by_key', ctx)
    k = numbers(c, 'keys', keys)
    v = numbers(c, 'values', values)
    rk = alike(c, 'run_keys', run_keys, k)
    rv = numbers(c, 'run_values', run_values)
    call check_same_length(c, v, k)
    call check_room(c, rk, k)
    call check_room(c, rv, k)
    tally = counter(c, 'n_runs', n_runs, k)
    if (is_ok(c)) c%status = prim_reduce_by_key_raw(c%ctx, k%at, k%type, v%at, v%type, k%n, op, &
                                                    rk%at, rv%at, rv%type, runs)
    call store(c, runs, tally)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_run_length_encode(keys, run_keys, run_lengths, n_runs, ctx, stat, errmsg)
    type(*), intent(in), target :: keys(..)
    type(*), intent(inout), target :: run_keys(..), run_lengths(..), n_runs(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: k, rk, lengths, tally
    integer(c_size_t) :: runs
    c = begin('prim_run_length_encode', ctx)
    k = numbers(c, 'keys', keys)
    rk = alike(c, 'run_keys', run_keys, k)
    lengths = numbers(c, 'run_lengths', run_lengths)
    call check_room(c, rk, k)
    call check_room(c, lengths, k)
    tally = counter(c, 'n_runs', n_runs, k)
    if (is_ok(c)) c%status = prim_run_length_encode_raw(c%ctx, k%at, k%type, k%n, rk%at, &
                                                        lengths%at, lengths%type, runs)
    call store(c, runs, tally)
    call finish(c, stat, errmsg)
  end subroutine
end module
