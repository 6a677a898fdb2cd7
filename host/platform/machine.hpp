// What this machine has to work with.
#pragma once

#include <cstddef>

namespace parlor {

/// How many threads can run at once here.
int allCores();

/// How many bytes this process has from malloc, its plugin's included.
std::size_t heapBytes();

/// Has all threads that start from now on allocate from one heap, which is smaller than one for each.
void shareOneHeap();

/// Gives the system back what this process has freed.
void releaseFreeMemory();

}  // namespace parlor
