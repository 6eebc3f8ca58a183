/* Builds the table KERNELS, from the instruction set that has been included. */
#include "convert.h"
#include "exact_sum.h"
#include "fold.h"
#include "network.h"
#include "select.h"
#include "survey.h"

#include "bins.h"
#include "merge.h"
#include "partition.h"
#include "quicksort.h"
#include "runs.h"
#include "search.h"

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
                              .add_exactly = add_exactly};
