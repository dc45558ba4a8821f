#pragma once

#include "ui/windowfixture.h"

#include <QStringList>

namespace claimboard::testing {

/// The rows of the table of that name as it shows now, each with its cells that are not empty between " | ".
QStringList rowsOfTable(const WindowFixture& window, QAnyStringView name);

/// Waits for a row that matches `pattern` as a whole, where * stands for any text.
[[nodiscard]] bool waitForRow(const WindowFixture& window, QAnyStringView tableName, QAnyStringView pattern);

} // namespace claimboard::testing
