/* Prints the library's descriptions for the generator, a line for each operand. */
#include <stdio.h>

#include "lib/calls/descriptions.h"
#include "lib/calls/merged_sums_operands.h"
#include "lib/calls/redistribute_operands.h"

#define NAMED(prefix, name) [prefix##name] = #name

static void describe(const char *name, const prim_description *call) {
  static const char *const contents[] = {
      NAMED(PRIM_HOLDS_, ITEMS),   NAMED(PRIM_HOLDS_, FLAGS), NAMED(PRIM_HOLDS_, ACCUMULATOR),
      NAMED(PRIM_HOLDS_, NUMBERS), NAMED(PRIM_HOLDS_, REALS), NAMED(PRIM_HOLDS_, FLOATING),
      NAMED(PRIM_HOLDS_, INDICES), NAMED(PRIM_HOLDS_, COUNT), NAMED(PRIM_HOLDS_, POSITION)};
  for (size_t i = 0; i < call->n_operands; i++) {
    const prim_operand *operand = &call->operands[i];
    bool is_scalar = operand->role == PRIM_IS_SCALAR || operand->role == PRIM_IS_VALUE;
    printf("%s %s %s %s %s\n", name, operand->name, contents[operand->contents],
           operand->access == PRIM_READ ? "in" : "inout",
           operand->role == PRIM_IS_LIST ? "list"
           : is_scalar                   ? "scalar"
                                         : "array");
  }
}

#define DESCRIBE(name) describe(#name, &prim_##name##_call);

int main(void) {
  PRIM_EACH_CALL(DESCRIBE)
  PRIM_EACH_FIELD_CALL(DESCRIBE)
  describe("redistribute", &(prim_description){PRIM_OPERANDS(prim_redistribute_operands)});
  describe("accumulator_merge", &(prim_description){PRIM_OPERANDS(prim_merged_sums_operands)});
  return 0;
}
