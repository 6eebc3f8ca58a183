/* generic.h's macros for callers in C++, which has no _Generic. */
#ifndef PRIM_API_GENERIC_CPLUSPLUS_H
#define PRIM_API_GENERIC_CPLUSPLUS_H

extern "C++" {
#include <complex>
#include <type_traits>

namespace prim_detail {

template <class T> struct tag;
#define PRIM_DEFINE_TAG(T, value)                                                                  \
  template <> struct tag<T> : std::integral_constant<prim_type, value> {};
PRIM_EACH_REAL(PRIM_DEFINE_TAG)
PRIM_DEFINE_TAG(std::complex<float>, PRIM_COMPLEX_FLOAT)
PRIM_DEFINE_TAG(std::complex<double>, PRIM_COMPLEX_DOUBLE)
#undef PRIM_DEFINE_TAG

template <class Pointer> using output = std::remove_pointer_t<std::decay_t<Pointer>>;
template <class Pointer> using input = std::remove_const_t<output<Pointer>>;

template <class T, bool allowed> struct size : std::integral_constant<size_t, sizeof(T)> {
  static_assert(allowed && std::is_trivially_copyable_v<T>, "prim cannot take this type here");
};
template <class T> using writable_size = size<T, !std::is_const_v<T>>;
template <class T> using flag_size = size<T, std::is_integral_v<T>>;

} // namespace prim_detail
}

#define PRIM_TYPE_OF(p) (prim_detail::tag<prim_detail::input<decltype(p)>>::value)
#define PRIM_OUT_TYPE_OF(p) (prim_detail::tag<prim_detail::output<decltype(p)>>::value)
#define PRIM_FLAG_SIZE_OF(p) (prim_detail::flag_size<prim_detail::input<decltype(p)>>::value)
#define PRIM_SIZE_OF(p) (prim_detail::writable_size<prim_detail::input<decltype(p)>>::value)
#define PRIM_OUT_SIZE_OF(p) (prim_detail::writable_size<prim_detail::output<decltype(p)>>::value)
#define PRIM_ARRAY(p) (prim_array{(p), PRIM_OUT_SIZE_OF(p)})
#define PRIM_ROWS(p, width)                                                                        \
  (prim_array{(p), (std::is_array<prim_detail::output<decltype(p)>>::value ? 1 : size_t(width)) *  \
                       PRIM_OUT_SIZE_OF(p)})

#endif
