#pragma once

#include <array>
#include <string_view>

namespace claimboard::fuzz {

// Each target reads any bytes, and ends the process if a promise of its reader is broken.
void checkCel(std::string_view input);
void checkKubeconfig(std::string_view input);
void checkLog(std::string_view input);
void checkManifest(std::string_view input);
void checkMetrics(std::string_view input);
void checkQuantity(std::string_view input);
void checkScenario(std::string_view input);
void checkWatch(std::string_view input);

struct Target {
    const char* name; ///< Also that of its folder in corpus/.
    void (*check)(std::string_view input);
};

inline constexpr std::array<Target, 8> targets{{{"cel", checkCel},
                                                {"kubeconfig", checkKubeconfig},
                                                {"log", checkLog},
                                                {"manifest", checkManifest},
                                                {"metrics", checkMetrics},
                                                {"quantity", checkQuantity},
                                                {"scenario", checkScenario},
                                                {"watch", checkWatch}}};

void require(bool holds, const char* promise);

} // namespace claimboard::fuzz
