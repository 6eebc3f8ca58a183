repo:
  namespace: prim
  api: v2.0
