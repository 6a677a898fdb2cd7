find_package(benchmark REQUIRED)
find_package(X11 REQUIRED)

add_custom_target(benchmarks ALL)
function(parlor_benchmark name)
  add_executable(${name}_bench ${name}_bench.cpp)
  target_link_libraries(${name}_bench PRIVATE test_support ${ARGN})
  add_dependencies(benchmarks ${name}_bench product)
endfunction()

parlor_benchmark(engine benchmark::benchmark)
parlor_benchmark(strength)
target_sources(strength_bench PRIVATE dialogue.cpp duel.cpp peers.cpp)
set_target_properties(strength_bench PROPERTIES UNITY_BUILD ${PARLOR_UNITY})
target_compile_options(strength_bench PRIVATE -O0)  # The players do the work.
parlor_benchmark(host)
parlor_benchmark(window X11::X11)
target_sources(window_bench PRIVATE observer.cpp)

add_executable(bare_frame bare_frame.cpp)
target_link_libraries(bare_frame PRIVATE wx)
add_dependencies(benchmarks bare_frame oddities plain-games)
