#pragma once

#include "views/cells/tone.h"

#include <QString>

#include <functional>
#include <vector>

namespace claimboard::ui {

/// A message above the current page. A success floats over it and fades, and the rest stay until they are dismissed.
struct Notice {
    struct Remedy {
        QString text;
        std::function<void()> run;
    };

    views::Tone tone = views::Tone::Good;
    QString headline;
    QString detail;
    std::vector<Remedy> remedies; ///< Buttons, each of which also dismisses it.
};

} // namespace claimboard::ui
