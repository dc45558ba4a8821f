#include "views/drafts/secretvalues.h"

#include "base/text.h"
#include "cluster/secrets.h"
#include "manifest/json/json.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <algorithm>

namespace claimboard::views {

namespace {

std::string newPlaceholder()
{
    constexpr int digits = 8;
    constexpr int hexadecimal = 16;
    return QStringLiteral("<hidden-%1>")
        .arg(QRandomGenerator::global()->generate(), digits, hexadecimal, QLatin1Char('0'))
        .toStdString();
}

void collectPlaceholderFields(const Value& value, FieldPath& path, std::vector<FieldPath>& fields)
{
    if (value.text().find("<hidden-") != std::string_view::npos &&
        toQString(value.text()).contains(placeholderPattern()))
        fields.push_back(path);
    for (std::size_t index = 0; index < value.items().size(); ++index) {
        path.push(index);
        collectPlaceholderFields(value.at(index), path, fields);
        path.pop();
    }
    for (const Value::Member& member : value.members()) {
        path.push(member.key);
        collectPlaceholderFields(member.value, path, fields);
        path.pop();
    }
}

} // namespace

Value SecretValues::hide(Value manifest)
{
    // Where a whole map was hidden as one, its keys come out again.
    if (!cluster::secretFieldsOf(manifest).empty())
        manifest = reveal(std::move(manifest));
    for (const FieldPath& field : cluster::secretFieldsOf(manifest)) {
        Value& value = *field.find(manifest);
        value = placeholderFor(value);
    }
    return manifest;
}

Value SecretValues::reveal(Value value) const
{
    for (const FieldPath& field : placeholderFieldsOf(value)) {
        Value& hidden = *field.find(value);
        if (const Value* known = valueOf(hidden.string()))
            hidden = known->isString() ? *known : reveal(*known);
    }
    return value;
}

std::string SecretValues::placeholderFor(const Value& value)
{
    if (isPlaceholder(value))
        return value.string();
    std::string& placeholder = m_placeholders[toJson(value)];
    if (placeholder.empty()) {
        placeholder = newPlaceholder();
        m_values.emplace(placeholder, value);
    }
    return placeholder;
}

std::string SecretValues::placeholderForFragment(const QString& text)
{
    const auto known = std::ranges::find(m_fragments, text, [](const auto& entry) { return entry.second; });
    return (known != m_fragments.end() ? known : m_fragments.emplace(newPlaceholder(), text).first)->first;
}

const Value* SecretValues::valueOf(const std::string& placeholder) const
{
    const auto found = m_values.find(placeholder);
    return found != m_values.end() ? &found->second : nullptr;
}

std::set<std::string> SecretValues::placeholders() const
{
    std::set<std::string> known;
    for (const auto& entry : m_values)
        known.insert(entry.first);
    return known;
}

const QString* SecretValues::fragmentOf(const std::string& placeholder) const
{
    const auto found = m_fragments.find(placeholder);
    return found != m_fragments.end() ? &found->second : nullptr;
}

void SecretValues::relearn(const Value& hidden, const Value& live)
{
    const auto agreesOn = [&](const char* key) { return hidden["metadata"][key] == live["metadata"][key]; };
    if (!agreesOn("uid") || !agreesOn("resourceVersion"))
        return;
    for (const FieldPath& field : cluster::secretFieldsOf(hidden)) {
        const Value& placeholder = *field.find(hidden);
        const Value* value = field.find(live);
        if (value && isPlaceholder(placeholder) && m_values.emplace(placeholder.string(), *value).second)
            m_placeholders[toJson(*value)] = placeholder.string();
    }
}

const QRegularExpression& placeholderPattern()
{
    static const QRegularExpression pattern(QStringLiteral(R"((["']?)(<hidden-[0-9a-f]{8}>)\1)"));
    return pattern;
}

bool isPlaceholder(const Value& value)
{
    const QString text = toQString(value.text());
    return text.startsWith(u'<') && placeholderPattern().match(text).capturedLength() == text.size();
}

std::vector<FieldPath> placeholderFieldsOf(const Value& value)
{
    std::vector<FieldPath> fields;
    FieldPath path;
    collectPlaceholderFields(value, path, fields);
    return fields;
}

QString lostValueMessage()
{
    return QCoreApplication::translate(
        "Drafts", "This is only a placeholder, since a Secret's values are never kept on disk. Enter the value again.");
}

} // namespace claimboard::views
