#pragma once

#include <QCoreApplication>

namespace claimboard::views {

/// The translation context of this folder.
struct Stack {
    Q_DECLARE_TR_FUNCTIONS(Stack)
};

} // namespace claimboard::views
