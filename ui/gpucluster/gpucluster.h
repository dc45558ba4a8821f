#pragma once

namespace claimboard::ui {

struct Registry;

/// The cards, the notices and the form of NVIDIA's GPUCluster.
void registerGpuCluster(Registry& registry);

} // namespace claimboard::ui
