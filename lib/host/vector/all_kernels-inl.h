/* Builds the table KERNELS, from the instruction set that has been included. */
#include "convert-inl.h"
#include "exact_sum-inl.h"
#include "fold-inl.h"
#include "network-inl.h"
#include "select-inl.h"
#include "survey-inl.h"

#include "bins-inl.h"
#include "merge-inl.h"
#include "partition-inl.h"
#include "quicksort-inl.h"
#include "runs-inl.h"
#include "search-inl.h"
#if WORD_BITS == 64
#include "field-inl.h"
#include "rows-inl.h"
#endif

const prim_kernels KERNELS = {.word_size = sizeof(word),
                              .lanes = LANES,
                              .encode = encode,
                              .decode = decode,
                              .reduce = reduce,
                              .scan = scan,
                              .add_carry = add_carry,
                              .scan_runs = scan_runs,
                              .count_equal = count_equal,
                              .merge = merge,
                              .search = search,
                              .find_bins = find_bins,
                              .find_range = find_range,
                              .is_sorted = is_sorted,
                              .sort = sort,
                              .partition = partition,
                              .find_digits = find_digits,
                              .append_indices = append_indices,
                              .read_indices = read_indices,
                              .mark_unlike = mark_unlike,
                              .keep_marked = keep_marked,
#if WORD_BITS == 64
                              .fold_rows = fold_rows,
                              .fold_rows_abreast = fold_rows_abreast,
                              .count_rows = count_rows,
                              .join_each = join_each,
                              .replace_unmarked = replace_unmarked,
                              .unmark_missing = unmark_missing,
                              .find_moments = find_moments,
                              .split_products = split_products,
#endif
                              .add_exactly = add_exactly};
