/* How a lean sort spends its scratch, and the launches that it takes. */
#include "offload/radix/sweep.h"
#include "pages.h"

enum { TABLES = RADIX_PIECES, N_TABLES = 3 };

/* Each value of a digit may have begun one page and left one unfinished. The reading may have too.
 */
enum { PARTLY_USED_PAGES = 2 * PRIM_RADIX + 2 };

typedef struct {
  lean_pages pages;
  unsigned threads, rows;
  size_t tiles, n_batches;
} lean_layout;

/* The partly used pages take a hundredth of the items, unless the tables would then be large. */
static unsigned page_shift_for(size_t n, size_t item_size, unsigned gpu) {
  enum { MOST_ITEMS = 1 << 20 };
  size_t least = PRIM_GREATER(PRIM_TUNED(gpu, lean_page) / item_size, LEAN_LEAST_PAGE_ITEMS);
  size_t items = PRIM_CLAMP(n / 100 / PARTLY_USED_PAGES, least, MOST_ITEMS);
  return 63 - (unsigned)__builtin_clzll(items);
}

/* A batch gets what the tables and the partly used pages leave. */
static lean_layout layout_for(const prim_context *ctx, const prim_sort_job *job) {
  unsigned gpu = prim_architecture_of(ctx), key_size = (unsigned)prim_size_of(job->key_type);
  size_t n = job->n, item_size = key_size + job->value_size;
  size_t link_row = (size_t)PRIM_RADIX * radix_link_size(n);
  unsigned shift = page_shift_for(n, item_size, gpu);
  size_t page = (size_t)1 << shift, n_filled = PRIM_DIVIDE_UP(n, page);
  size_t fixed = (PARTLY_USED_PAGES + 2) * page * item_size +
                 (n_filled + n_filled / 16 + PARTLY_USED_PAGES) * N_TABLES * sizeof(uint32_t) +
                 radix_links_on(gpu, 0) * radix_link_size(n);
  size_t least = (size_t)PRIM_TUNED(gpu, lean_page) * 960; /* short batches take many launches */
  size_t budget = PRIM_GREATER(prim_lean_bytes(job), least),
         left = budget - PRIM_LESSER(fixed, budget);

  lean_layout layout = {.threads = PRIM_TUNED_FOR(gpu, radix_threads, key_size)};
  unsigned most_rows = PRIM_TUNED_FOR(gpu, radix_rows, key_size) - LEAN_SPARED_ROWS;
  size_t quads = (left - PRIM_LESSER(link_row, left)) / item_size / layout.threads / RADIX_QUAD;
  layout.rows = (unsigned)PRIM_CLAMP(quads * RADIX_QUAD, RADIX_QUAD, most_rows);
  size_t tile = (size_t)layout.rows * layout.threads, all_tiles = PRIM_DIVIDE_UP(n, tile);
  size_t most_tiles = PRIM_GREATER(left / (tile * item_size + link_row), 1);
  layout.n_batches = PRIM_DIVIDE_UP(all_tiles, most_tiles);
  layout.tiles = PRIM_DIVIDE_UP(all_tiles, layout.n_batches);
  layout.pages = (lean_pages){
      .shift = shift,
      .n_whole = (uint32_t)(n >> shift),
      .n_filled = (uint32_t)n_filled,
      .n_blank = (uint32_t)(PRIM_DIVIDE_UP(layout.tiles * tile, page) + PARTLY_USED_PAGES)};
  return layout;
}

static size_t places_in(lean_pages pages) { return (size_t)pages.n_filled + pages.n_blank; }

static void plan_lean(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_sort_job *job = &((const prim_lean_job *)work)->sort;
  lean_layout layout = layout_for(ctx, job);
  size_t spare_items = (places_in(layout.pages) - layout.pages.n_whole) << layout.pages.shift;
  prim_want_spare(plan, (prim_layout){prim_size_of(job->key_type), job->value_size, {0}},
                  spare_items);
  prim_want_piece(plan, RADIX_LINKS, radix_links_on(prim_architecture_of(ctx), layout.tiles),
                  radix_link_size(job->n));
  prim_want_piece(plan, TABLES, places_in(layout.pages), N_TABLES * sizeof(uint32_t));
}

static lean_args args_for(const prim_context *ctx, const prim_lean_job *job, lean_layout layout,
                          const prim_plan *plan) {
  radix_sort sort = prim_radix_sort_of(&job->sort, plan);
  if (job->numbers_values)
    sort.values.source = NULL, sort.base = job->base;
  uint32_t *tables = plan->pieces[TABLES];
  lean_pages pages = layout.pages;
  pages.tables[0] = tables, pages.tables[1] = tables + places_in(pages);
  pages.owners = tables + 2 * places_in(pages);
  pages.note = prim_notes_of(ctx);
  return (lean_args){.radix = {.sort = sort,
                               .counters = prim_counters_of(ctx),
                               .tiles = (uint32_t)layout.tiles,
                               .rows = layout.rows,
                               .value_word = radix_narrow_value_word(&sort)},
                     .pages = pages,
                     .digit = LEAN_COUNT,
                     .n_batches = (uint32_t)layout.n_batches};
}

static prim_status enqueue_lean(prim_context *ctx, const void *work, const prim_plan *plan) {
  static lean_kernel *const kernels[] = {prim_lean_kernel_8, prim_lean_kernel_16,
                                         prim_lean_kernel_32, prim_lean_kernel_64};
  const prim_lean_job *job = work;
  lean_layout layout = layout_for(ctx, &job->sort);
  lean_args args = args_for(ctx, job, layout, plan);
  const radix_sort *sort = &args.radix.sort;
  lean_kernel *kernel = kernels[__builtin_ctz(sort->key_size)];
  size_t counting_teams = (size_t)2 * PRIM_TUNED(prim_architecture_of(ctx), processors);
  args.radix.teams = (uint32_t)PRIM_LESSER(layout.tiles * layout.n_batches, counting_teams);
  PRIM_TRY(prim_lean_open(ctx, sort, &args.pages));
  PRIM_TRY(kernel(ctx, layout.threads, args));
  args.radix.teams = args.radix.tiles;
  for (args.digit = 0; args.digit < sort->key_size; args.digit++)
    for (args.batch = 0; args.batch < args.n_batches; args.batch++)
      PRIM_TRY(kernel(ctx, layout.threads, args));
  return prim_lean_close(ctx, sort, &args.pages);
}

const prim_back_end prim_gpu_lean_sort = {.plan = plan_lean, .enqueue = enqueue_lean};
