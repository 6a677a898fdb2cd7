find_package(benchmark REQUIRED)
find_package(X11 REQUIRED)

add_custom_target(benchmarks ALL)
function(parlor_benchmark name)
  add_executable(${name}_bench ${name}_bench.cpp)
  target_link_libraries(${name}_bench PRIVATE test_support ${ARGN})
  add_dependencies(benchmarks ${name}_bench product)
endfunction()

parlor_benchmark(engine benchmark::benchmark)
add_library(duels STATIC dialogue.cpp duel.cpp peers.cpp)
target_link_libraries(duels PUBLIC test_support)
target_compile_options(duels PUBLIC -O0)  # The players do the work.
set_target_properties(duels PROPERTIES UNITY_BUILD ${PARLOR_UNITY})
parlor_benchmark(strength duels)
parlor_benchmark(secrets duels)
parlor_benchmark(host)
parlor_benchmark(window X11::X11)
target_sources(window_bench PRIVATE observer.cpp)

add_executable(bare_frame bare_frame.cpp)
target_link_libraries(bare_frame PRIVATE wx)
add_dependencies(benchmarks bare_frame oddities plain-games secret-games)
