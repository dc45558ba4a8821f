#include "views/forms/formdraft.h"

#include "authoring/conversion.h"
#include "authoring/layout.h"
#include "base/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

FormDraft::FormDraft(const Value& manifest)
    : m_tree(api::inV1Layout(manifest))
{
}

bool FormDraft::canHold(const Value& manifest)
{
    return !api::isClassicDra(manifest["apiVersion"].text());
}

Value FormDraft::manifest() const
{
    if (!api::hasFlatRequests(m_tree["apiVersion"].text()))
        return m_tree;
    if (Result<Value> converted = api::convert(m_tree, m_tree["apiVersion"].text()))
        return std::move(*converted);
    Value newest = m_tree;
    newest.set("apiVersion", "resource.k8s.io/v1");
    return newest;
}

const Value& FormDraft::at(const FieldPath& path) const
{
    static const Value absent;
    const Value* found = path.find(m_tree);
    return found ? *found : absent;
}

void FormDraft::set(const FieldPath& path, Value value)
{
    path.set(m_tree, std::move(value));
}

void FormDraft::setText(const FieldPath& path, const QString& text)
{
    if (text.isEmpty())
        path.remove(m_tree);
    else
        set(path, text.toStdString());
}

void FormDraft::setInteger(const FieldPath& path, const QString& text)
{
    bool isNumber = false;
    const std::int64_t number = text.toLongLong(&isNumber);
    if (isNumber)
        set(path, number);
    else
        setText(path, text);
}

FieldPath FormDraft::append(const FieldPath& list, Value item)
{
    FieldPath path = list.child(at(list).items().size());
    set(path, std::move(item));
    return path;
}

void FormDraft::remove(const FieldPath& path)
{
    if (path.remove(m_tree))
        removeIfEmpty(path.parent());
}

void FormDraft::removeIfEmpty(const FieldPath& path)
{
    // An item keeps its place, and an object its metadata and spec.
    const bool isNeeded = path.steps().size() < 2 || std::holds_alternative<std::size_t>(path.steps().back()) ||
                          keyOf(path.steps().back()) == "spec";
    if (!isNeeded && at(path).items().empty() && at(path).members().empty())
        remove(path);
}

void FormDraft::addEntry(const FieldPath& map, const std::string& key, const std::string& value)
{
    Value::Object members = at(map).members();
    members.push_back({key, value});
    set(map, std::move(members));
}

Value::Member& FormDraft::entryAt(const FieldPath& map, std::size_t position)
{
    return map.find(m_tree)->editMembers().at(position);
}

void FormDraft::removeEntry(const FieldPath& map, std::size_t position)
{
    Value::Object& members = map.find(m_tree)->editMembers();
    members.erase(members.begin() + static_cast<std::ptrdiff_t>(position));
    removeIfEmpty(map);
}

QString featureRefusal(const api::Release& release, api::Feature feature)
{
    const api::FeatureInfo& info = api::featureInfo(feature);
    if (release.mayHave(feature))
        return {};
    if (release.minorVersion() < info.firstMinor) {
        return QCoreApplication::translate("Drafts", "This needs Kubernetes 1.%1, and the cluster has %2.")
            .arg(info.firstMinor)
            .arg(toQString(release.toString()));
    }
    return QCoreApplication::translate("Drafts", "The feature gate %1 is off in this cluster.")
        .arg(toQString(info.gateName));
}

std::string unusedName(const Value& list, const std::string& stem)
{
    const auto isUsed = [&](const std::string& name) {
        return std::ranges::any_of(list.items(), [&](const Value& item) { return item["name"].text() == name; });
    };
    std::string name = stem;
    for (int number = 2; isUsed(name); ++number)
        name = concat(stem, "-", std::to_string(number));
    return name;
}

} // namespace claimboard::views
