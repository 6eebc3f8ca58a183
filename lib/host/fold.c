#include "fold.h"

#include "threads.h"

/* A max is a min in descending order, and an OR is an AND of complements. */
static prim_coding coding_of(prim_fold fold, prim_type type) {
  size_t size = prim_alignment_of(type);
  if (fold.op == PRIM_MIN || fold.op == PRIM_MAX)
    return prim_lossless_coding(type, fold.op == PRIM_MIN ? PRIM_ASCENDING : PRIM_DESCENDING, true);
  if (type != fold.out_type && prim_is_signed_integer(type))
    return prim_rank_coding(type, PRIM_ASCENDING);
  if (type != fold.out_type && !prim_is_integer(type))
    return (prim_coding){PRIM_CODE_FLOAT_TO_DOUBLE, size, 0, 0};
  return (prim_coding){PRIM_CODE_INTEGER, size, fold.op == PRIM_OR ? UINT64_MAX : 0, 0};
}

prim_folder prim_folder_of(const prim_context *ctx, prim_fold fold) {
  return (prim_folder){.ctx = ctx,
                       .kernels = prim_kernels_for(ctx, prim_alignment_of(fold.out_type)),
                       .op = prim_word_op_of(fold),
                       .in = coding_of(fold, fold.in_type),
                       .out = coding_of(fold, fold.out_type),
                       .parts = prim_is_complex(fold.in_type) ? 2 : 1};
}

static prim_total fold_words(const prim_folder *folder, const void *words, size_t n) {
  prim_total total = {{0}};
  folder->kernels->reduce(folder->op, words, n, &total);
  return total;
}

static void set_total(const prim_folder *folder, void *totals, size_t i, prim_total total) {
  size_t size = prim_total_size(folder);
  memcpy((char *)totals + i * size, &total, size);
}

prim_total prim_fold_identity(const prim_folder *folder) { return fold_words(folder, folder, 0); }

prim_total prim_fold_join(const prim_folder *folder, prim_total a, prim_total b) {
  prim_total both[2] = {a};
  set_total(folder, both, 1, b);
  return fold_words(folder, both, 2 * folder->parts);
}

/* A range is cut into whole chunks by its length alone, so the tree of operations is too. */
typedef struct {
  const prim_folder *folder;
  const void *in;
  size_t start, end, n_chunks, n_branches;
  prim_chunk *totals;
} fold_tree;

static void fold_branch(void *work, size_t branch) {
  const fold_tree *tree = work;
  size_t start = PRIM_CHUNK * prim_share_start(tree->n_chunks, tree->n_branches, branch);
  size_t end = PRIM_CHUNK * prim_share_start(tree->n_chunks, tree->n_branches, branch + 1);
  set_total(tree->folder, tree->totals, branch,
            prim_fold_all(tree->folder, tree->in, tree->start + start,
                          PRIM_LESSER(tree->start + end, tree->end), 1));
}

prim_total prim_fold_all(const prim_folder *folder, const void *in, size_t start, size_t end,
                         size_t threads) {
  prim_chunk room;
  size_t n = end - start, n_chunks = PRIM_DIVIDE_UP(n, PRIM_CHUNK);
  if (n_chunks <= 1) {
    start_later_pages((const char *)in + start * folder->in.item_size, n * folder->in.item_size);
    return fold_words(folder, prim_words_of(folder->kernels, &folder->in, in, start, n, &room), n);
  }
  fold_tree tree = {folder, in, start, end, n_chunks, PRIM_LESSER(n_chunks, PRIM_CHUNK / 2), &room};
  prim_run_on(folder->ctx, threads, tree.n_branches, fold_branch, &tree);
  return fold_words(folder, &room, tree.n_branches * folder->parts);
}
