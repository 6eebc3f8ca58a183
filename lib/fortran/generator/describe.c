/* Prints the library's descriptions for the generator, a line for each operand. */
#include <stdio.h>

#include "lib/calls/descriptions.h"
#include "lib/calls/redistribute_operands.h"

#define NAMED(prefix, name) [prefix##name] = #name

static void describe(const prim_description *call) {
  static const char *const contents[] = {
      NAMED(PRIM_HOLDS_, ITEMS),   NAMED(PRIM_HOLDS_, FLAGS), NAMED(PRIM_HOLDS_, ACCUMULATOR),
      NAMED(PRIM_HOLDS_, NUMBERS), NAMED(PRIM_HOLDS_, REALS), NAMED(PRIM_HOLDS_, FLOATING),
      NAMED(PRIM_HOLDS_, INDICES), NAMED(PRIM_HOLDS_, COUNT), NAMED(PRIM_HOLDS_, POSITION)};
  for (size_t i = 0; i < call->n_operands; i++) {
    const prim_operand *operand = &call->operands[i];
    bool is_scalar = operand->role == PRIM_IS_SCALAR || operand->role == PRIM_IS_VALUE;
    printf("%s %s %s %s %s\n", call->name, operand->name, contents[operand->contents],
           operand->access == PRIM_READ ? "in" : "inout",
           operand->role == PRIM_IS_LIST ? "list"
           : is_scalar                   ? "scalar"
                                         : "array");
  }
}

#define DESCRIBE(name) describe(&prim_##name##_call);

int main(void) {
  PRIM_EACH_CALL(DESCRIBE)
  describe(&(prim_description){"prim_redistribute", PRIM_OPERANDS(prim_redistribute_operands)});
  return 0;
}
