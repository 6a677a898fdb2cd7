// One build runs on every x86-64 processor, and uses AVX2 where there is one.
#pragma once

namespace parlor::engine {

enum class Instructions { portable, avx2 };

#ifdef __x86_64__

inline Instructions bestInstructions() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? Instructions::avx2 : Instructions::portable;
}

/// Flattening compiles all that `work` calls a second time, for the wider registers.
template <class Work>
[[gnu::target("avx2,fma"), gnu::flatten]] void runWithAvx2(const Work& work) {
  work();
}

#else

inline Instructions bestInstructions() { return Instructions::portable; }

template <class Work>
void runWithAvx2(const Work& work) {
  work();
}

#endif

template <class Work>
void runWith(Instructions instructions, const Work& work) {
  instructions == Instructions::avx2 ? runWithAvx2(work) : work();
}

}  // namespace parlor::engine
