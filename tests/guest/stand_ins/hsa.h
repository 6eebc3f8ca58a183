#ifndef PRIM_TESTS_HSA_H
#define PRIM_TESTS_HSA_H

enum { HSA_BLOCK_ITEMS = 100 };

/* Of the CPU, of GPU 0 and of GPU 1. */
extern int blocks_of_agents[3][HSA_BLOCK_ITEMS];

#endif
