#include "views/forms/claimdraft.h"

#include "authoring/layout.h"
#include "base/text.h"
#include "views/forms/startingpoints.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

std::size_t positionOf(const FieldPath& item)
{
    return std::get<std::size_t>(item.steps().back());
}

/// The references with `from`, and its fallbacks, renamed. An empty `to` leaves them out.
Value redirected(const Value& references, const std::string& from, const std::string& to)
{
    Value result = Value::array();
    for (const Value& reference : references.items()) {
        const std::string_view name = reference.text();
        const bool isAffected = name == from || name.starts_with(from + '/');
        const Value renamed = isAffected ? Value(concat(to, name.substr(from.size()))) : reference;
        if (!(isAffected && to.empty()) && std::ranges::count(result.items(), renamed) == 0)
            result.append(renamed);
    }
    return result;
}

} // namespace

ClaimDraft::ClaimDraft(FormDraft& draft)
    : m_draft(draft)
    , m_devices(FieldPath::parse(api::claimSpecField(draft.tree())).child("devices"))
{
}

std::vector<FieldPath> ClaimDraft::alternativesOf(const FieldPath& request) const
{
    std::vector<FieldPath> paths;
    for (std::size_t index = 0; index < m_draft.at(request)["firstAvailable"].items().size(); ++index)
        paths.push_back(request.child("firstAvailable").child(index));
    if (paths.empty())
        paths.push_back(request.child("exactly"));
    return paths;
}

bool ClaimDraft::isFallback(const FieldPath& alternative)
{
    return keyOf(alternative.parent().steps().back()) == "firstAvailable";
}

std::vector<std::string> ClaimDraft::requestNames() const
{
    std::vector<std::string> names;
    for (const Value& request : m_draft.at(requests()).items()) {
        names.push_back(request["name"].string());
        for (const Value& fallback : request["firstAvailable"].items())
            names.push_back(concat(request["name"].text(), "/", fallback["name"].text()));
    }
    return names;
}

std::vector<std::string> ClaimDraft::classesOf(const Value& names) const
{
    const auto isNamed = [&](const FieldPath& path) {
        return std::ranges::count(names.items(), Value(referenceTo(path))) > 0;
    };
    std::vector<std::string> classes;
    for (std::size_t index = 0; index < m_draft.at(requests()).items().size(); ++index) {
        const FieldPath request = requests().child(index);
        for (const FieldPath& alternative : alternativesOf(request)) {
            if (names.items().empty() || isNamed(request) || (isFallback(alternative) && isNamed(alternative)))
                classes.push_back(m_draft.at(alternative)["deviceClassName"].string());
        }
    }
    return classes;
}

const ClassCatalog& ClaimDraft::firstDevicesOf(const Value& names, const DeviceCatalog& catalog) const
{
    const std::vector<std::string> classes = classesOf(names);
    return classes.empty() ? catalog.everything() : catalog.of(classes.front());
}

FieldPath ClaimDraft::addRequest(const DeviceCatalog& catalog)
{
    const std::string className = likeliestClass(catalog, classesOf({}));
    const std::string name = unusedName(m_draft.at(requests()), requestNameFor(catalog.of(className)));
    return m_draft.append(requests(), exactRequest(name, className, 1));
}

FieldPath ClaimDraft::addFallback(const FieldPath& request)
{
    m_referredToAs.clear();
    const FieldPath ladder = request.child("firstAvailable");
    if (m_draft.at(ladder).items().empty()) {
        Value::Object first = m_draft.at(request)["exactly"].members();
        // A fallback has no such field, not even as false.
        std::erase_if(first,
                      [](const Value::Member& field) { return field.key == "adminAccess" && !field.value.toBool(); });
        first.insert(first.begin(), {"name", "preferred"});
        m_draft.append(ladder, std::move(first));
        m_draft.remove(request.child("exactly"));
    }
    const Value& last = m_draft.at(ladder).items().back();
    return m_draft.append(ladder, Value::object({{"name", unusedName(m_draft.at(ladder), "fallback")},
                                                 {"deviceClassName", last["deviceClassName"].string()},
                                                 {"count", last["count"].toInt(1)}}));
}

FieldPath ClaimDraft::addConstraint(const DeviceCatalog& catalog)
{
    const std::vector<std::string> attributes = sharedAttributes({}, catalog);
    return m_draft.append(constraints(), Value::object({{"matchAttribute", attributes.empty() ? "" : attributes[0]}}));
}

void ClaimDraft::removeRequest(const FieldPath& request)
{
    const std::string name = referenceTo(request);
    m_referredToAs.clear();
    m_draft.remove(request);
    if (std::ranges::count(requestNames(), name) == 0)
        redirect(name, {});
}

void ClaimDraft::removeFallback(const FieldPath& alternative)
{
    const FieldPath ladder = alternative.parent();
    redirect(referenceTo(alternative), {});
    m_referredToAs.clear();
    m_draft.remove(alternative);
    if (m_draft.at(ladder).items().size() != 1)
        return;
    redirect(referenceTo(ladder.child(std::size_t{0})), referenceTo(ladder.parent()));
    Value only = m_draft.at(ladder).at(0);
    only.take("name");
    m_draft.set(ladder.parent().child("exactly"), std::move(only));
    m_draft.remove(ladder);
}

void ClaimDraft::moveFallbackUp(const FieldPath& alternative)
{
    m_referredToAs.clear();
    Value::Array ladder = m_draft.at(alternative.parent()).items();
    std::swap(ladder.at(positionOf(alternative)), ladder.at(positionOf(alternative) - 1));
    m_draft.set(alternative.parent(), std::move(ladder));
}

void ClaimDraft::setDevices(Value devices)
{
    m_referredToAs.clear();
    m_draft.set(m_devices, std::move(devices));
}

std::string ClaimDraft::referenceTo(const FieldPath& named) const
{
    const auto pending = m_referredToAs.find(named.toString());
    const std::string name = pending != m_referredToAs.end() ? pending->second : m_draft.at(named)["name"].string();
    return isFallback(named) ? concat(referenceTo(named.parent().parent()), "/", name) : name;
}

void ClaimDraft::rename(const FieldPath& named, const std::string& name)
{
    const std::string before = referenceTo(named);
    m_referredToAs.emplace(named.toString(), m_draft.at(named)["name"].string());
    m_draft.set(named.child("name"), name);
    const auto namesakes = std::ranges::count(m_draft.at(named.parent()).items(), name,
                                              [](const Value& sibling) { return sibling["name"].text(); });
    if (name.empty() || namesakes > 1 || name.find('/') != std::string::npos)
        return;
    m_referredToAs.erase(named.toString());
    redirect(before, referenceTo(named));
}

void ClaimDraft::redirect(const std::string& from, const std::string& to)
{
    for (const FieldPath& list : {constraints(), config()}) {
        for (std::size_t index = m_draft.at(list).items().size(); index-- > 0;) {
            const FieldPath references = list.child(index).child("requests");
            if (m_draft.at(references).items().empty())
                continue;
            Value rest = redirected(m_draft.at(references), from, to);
            // An empty list would mean every request.
            if (rest.items().empty())
                m_draft.remove(list.child(index));
            else
                m_draft.set(references, std::move(rest));
        }
    }
}

bool ClaimDraft::wantsAll(const FieldPath& alternative) const
{
    return m_draft.at(alternative)["allocationMode"].text() == "All";
}

void ClaimDraft::takeAll(const FieldPath& alternative)
{
    m_draft.set(alternative.child("allocationMode"), "All");
    m_draft.remove(alternative.child("count"));
}

void ClaimDraft::setCount(const FieldPath& alternative, Value count)
{
    m_draft.set(alternative.child("count"), std::move(count));
    if (wantsAll(alternative))
        m_draft.remove(alternative.child("allocationMode"));
}

const ClassCatalog& ClaimDraft::devicesOf(const FieldPath& alternative, const DeviceCatalog& catalog) const
{
    return catalog.of(m_draft.at(alternative)["deviceClassName"].text());
}

void ClaimDraft::setClass(const FieldPath& alternative, const std::string& name, const DeviceCatalog& catalog)
{
    m_draft.set(alternative.child("deviceClassName"), name);
    const ClassCatalog& devices = catalog.of(name);
    const FieldPath selectors = alternative.child("selectors");
    for (std::size_t index = 0; !devices.name.isEmpty() && index < m_draft.at(selectors).items().size(); ++index) {
        const auto conditions = conditionsOf(m_draft.at(expressionOf(selectors, index)));
        auto guarded = conditions.value_or(std::vector<cel::Condition>());
        for (cel::Condition& condition : guarded)
            condition.isGuarded = condition.isGuarded || devices.needsGuard(condition);
        if (conditions && guarded != *conditions)
            m_draft.set(expressionOf(selectors, index), cel::toCel(guarded));
    }
}

bool ClaimDraft::isDistinct(const FieldPath& constraint) const
{
    return m_draft.at(constraint).contains("distinctAttribute");
}

FieldPath ClaimDraft::attributeOf(const FieldPath& constraint) const
{
    return constraint.child(isDistinct(constraint) ? "distinctAttribute" : "matchAttribute");
}

void ClaimDraft::setDistinct(const FieldPath& constraint, bool isDistinct)
{
    const Value attribute = m_draft.at(attributeOf(constraint));
    m_draft.remove(attributeOf(constraint));
    m_draft.set(constraint.child(isDistinct ? "distinctAttribute" : "matchAttribute"), attribute);
}

std::vector<std::string> ClaimDraft::sharedAttributes(const Value& requestNames, const DeviceCatalog& catalog) const
{
    const std::vector<std::string> classes = classesOf(requestNames);
    std::vector<std::string> shared;
    for (const CatalogKey& key : catalog.everything().keys) {
        const auto hasKey = [&](const std::string& name) { return catalog.of(name).find(key.subject, key.key); };
        if (key.subject == cel::Condition::Subject::Attribute && std::ranges::all_of(classes, hasKey))
            shared.push_back(key.key);
    }
    std::ranges::stable_sort(shared, {}, [](const std::string& key) { return key != pcieRootAttribute; });
    return shared;
}

QString ClaimDraft::fallbackRefusal(const FieldPath& request, const api::Release& release) const
{
    if (m_draft.at(request)["exactly"]["adminAccess"].toBool())
        return QCoreApplication::translate("Drafts", "A request with admin access cannot have fallbacks.");
    return featureRefusal(release, api::Feature::PrioritizedList);
}

QString ClaimDraft::adminAccessRefusal(const FieldPath& alternative, const api::Release& release)
{
    if (isFallback(alternative))
        return QCoreApplication::translate("Drafts", "A request with fallbacks cannot have admin access.");
    return featureRefusal(release, api::Feature::AdminAccess);
}

FieldPath ClaimDraft::addToleration(const FieldPath& alternative, const DeviceCatalog& catalog)
{
    const std::set<Atom>& keys = devicesOf(alternative, catalog).taintKeys;
    FieldPath toleration = m_draft.append(alternative.child("tolerations"), Value::object());
    m_draft.setText(toleration.child("key"), keys.empty() ? QString() : toQString(*keys.begin()));
    setToleratedValue(toleration, {});
    return toleration;
}

FieldPath ClaimDraft::addShare(const FieldPath& alternative, const DeviceCatalog& catalog)
{
    const FieldPath amounts = alternative.child("capacity").child("requests");
    const std::map<Atom, Quantity>& shares = devicesOf(alternative, catalog).shares;
    const auto unused =
        std::ranges::find_if(shares, [&](const auto& share) { return !m_draft.at(amounts).contains(share.first); });
    const std::string key = unused != shares.end() ? unused->first.string() : std::string();
    m_draft.addEntry(amounts, key, unused != shares.end() ? unused->second.toString() : "1");
    return amounts.child(key);
}

void ClaimDraft::setToleratedValue(const FieldPath& toleration, const QString& value)
{
    m_draft.set(toleration.child("operator"), value.isEmpty() ? "Exists" : "Equal");
    m_draft.setText(toleration.child("value"), value);
}

FieldPath expressionOf(const FieldPath& selectors, std::size_t position)
{
    return selectors.child(position).child("cel").child("expression");
}

std::vector<std::string> expressionsOf(const Value& selectors)
{
    std::vector<std::string> expressions;
    for (const Value& selector : selectors.items())
        expressions.push_back(selector["cel"]["expression"].string());
    return expressions;
}

std::optional<std::vector<cel::Condition>> conditionsOf(const Value& expression)
{
    auto conditions = cel::toConditions(expression.text());
    return conditions && !conditions->empty() ? std::move(conditions) : std::nullopt;
}

FieldPath addCondition(FormDraft& draft, const FieldPath& selectors, const ClassCatalog& devices)
{
    const std::size_t count = draft.at(selectors).items().size();
    const auto last = count > 0 ? conditionsOf(draft.at(expressionOf(selectors, count - 1))) : std::nullopt;
    auto conditions = last.value_or(std::vector<cel::Condition>());
    conditions.push_back(devices.suggestCondition(conditions));
    FieldPath expression = expressionOf(selectors, last ? count - 1 : count);
    draft.set(expression, cel::toCel(conditions));
    return expression;
}

} // namespace claimboard::views
