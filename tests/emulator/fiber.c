#define _DEFAULT_SOURCE // NOLINT(*-reserved-macro-identifier): for MAP_ANONYMOUS
#include "fiber.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* The odd size spreads the stacks' tops over the cache's sets. */
enum { STACK_BYTES = 128 * 1024 + 320, STACKS_A_BLOCK = 256, SAVED_REGISTERS = 6 };

__asm__(".pushsection .text\n.globl switch_fiber\n.hidden switch_fiber\nswitch_fiber:\n"
        "push %rbx; push %rbp; push %r12; push %r13; push %r14; push %r15\n"
        "mov %rsp, (%rdi); mov (%rsi), %rsp\n"
        "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbp; pop %rbx\n"
        "pop %rcx; jmp *%rcx\n" /* a ret would be mispredicted every time */
        ".popsection");

static char *new_stack(void) {
  static char *block;
  static size_t left;
  if (left == 0) {
    left = STACKS_A_BLOCK;
    block = mmap(NULL, left * STACK_BYTES, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (block == MAP_FAILED)
      abort();
  }
  return block + --left * STACK_BYTES;
}

void restart_fiber(fiber *restarted, void (*entry)(void)) {
  if (!restarted->stack)
    restarted->stack = new_stack();
  char *return_address = restarted->stack + STACK_BYTES - 16; /* aligned as after a call */
  memcpy(return_address, (const void *)&entry, sizeof entry);
  restarted->stack_pointer = return_address - SAVED_REGISTERS * sizeof(void *);
}
