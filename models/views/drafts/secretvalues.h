#pragma once

#include "manifest/fieldpath.h"
#include "manifest/value.h"

#include <QRegularExpression>
#include <QString>

#include <map>
#include <set>
#include <string>
#include <vector>

namespace claimboard::views {

/// Holds the values of Secrets, in memory only, while placeholders stand for them everywhere else.
///
/// A placeholder is random, so it tells nothing of its value and means nothing to another holder. Equal values get the
/// same one, so manifests can be compared and merged while they are hidden.
class SecretValues
{
public:
    Value hide(Value manifest);
    /// Placeholders that it does not know stay.
    Value reveal(Value value) const;

    std::string placeholderFor(const Value& value);
    /// For a piece of text that cannot be read as a value. reveal() does not know these.
    std::string placeholderForFragment(const QString& text);
    const Value* valueOf(const std::string& placeholder) const;
    std::set<std::string> placeholders() const;
    const QString* fragmentOf(const std::string& placeholder) const;

    /// Learns what the placeholders of a stored copy stood for, if the live object is still that very version.
    void relearn(const Value& hidden, const Value& live);

private:
    std::map<std::string, Value> m_values;
    std::map<std::string, QString> m_fragments;
    std::map<std::string, std::string> m_placeholders; ///< By the value's JSON.
};

const QRegularExpression& placeholderPattern();
bool isPlaceholder(const Value& value);
/// The fields whose text has a placeholder in it.
std::vector<FieldPath> placeholderFieldsOf(const Value& value);
/// What to tell the user about such a field, where its value cannot be had.
QString lostValueMessage();

} // namespace claimboard::views
