// How a helper process gives up what it does not need. Linux only.
#pragma once

#include <initializer_list>

namespace parlor::confinement {

/// Has the kernel kill this process when the host goes, however it goes.
void dieWithHost();

/// For good, gives up all but 2 GB of memory, every file but the system's libraries and those under
/// `alsoReadable`, all writing of files, the network, starting programs, and reaching other processes.
/// Call it while there is only one thread. It skips what this kernel cannot do.
void enter(std::initializer_list<const char*> alsoReadable = {});

/// Gives up opening and examining files altogether, on every thread.
void closeFileSystem();

}  // namespace parlor::confinement
