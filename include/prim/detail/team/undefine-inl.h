/* Ends a team template: undefines the parameters that all of them share. */
#undef PRIM_TEAM_ID
#undef PRIM_TEAM_NAME
#undef PRIM_TEAM_T
#undef PRIM_TEAM_OP
#undef PRIM_TEAM_THREADS
#undef PRIM_TEAM_ITEMS
