#pragma once

#include "views/drafts/devicecatalog.h"

#include <QString>

// Between what is typed into a form and what its manifest holds.
//
// A text that cannot be read goes into the manifest as a string. It is then not lost, and no server would take it.
// Each check says what is wrong, or nothing.

namespace claimboard::views {

Value countFrom(const QString& text);
QString checkCount(const Value& count);

/// A driver's parameters, as YAML.
Value parametersFrom(const QString& text);
QString parametersText(const Value& parameters);
QString checkParameters(const Value& parameters);

/// The key at one position of a map.
QString checkEntryKey(const Value& map, std::size_t position);

/// Those that suit the condition's key, and always its own.
std::vector<cel::Condition::Operator> operatorsOf(const cel::Condition& condition, const ClassCatalog& devices);
/// With as many of its values as the operator takes, or with one that devices have.
cel::Condition withOperator(cel::Condition condition, cel::Condition::Operator op, const ClassCatalog& devices);
cel::Condition withValues(cel::Condition condition, const QStringList& texts, const ClassCatalog& devices);
QString checkCondition(const cel::Condition& condition);

} // namespace claimboard::views
