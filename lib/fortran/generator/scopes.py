"""The arguments that say what a call takes of a field. scopes.f90 reads them."""

from table import Call, Dummy

DECLARED_IN_SCOPE = {
    "mask": "ANY_TYPE, intent(in), target, optional :: mask(..)",
    "dim": "integer, intent(in), optional :: dim(..)",
    "fill": "class(*), intent(in), target, optional :: fill",
    "skip_nans": "logical, intent(in), optional :: skip_nans",
    "origin": "integer, intent(in), optional :: origin(:)",
}


def is_in_scope(call: Call, dummy: Dummy) -> bool:
    """Such a dummy stands before ctx, where programs have always had it."""
    return dummy.name in call.scope


def following_errmsg(call: Call) -> list[str]:
    earlier = {dummy.name for dummy in call.dummies}
    return [name for name in call.scope if name not in earlier]
