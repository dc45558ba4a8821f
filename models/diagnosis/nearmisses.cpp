#include "diagnosis/nearmisses.h"

#include "base/similar.h"
#include "base/text.h"
#include "diagnosis/funnels.h"
#include "diagnosis/poolcensus.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

struct ClassMember {
    Atom driver;
    const api::Device* device;
};

void addMembers(std::vector<ClassMember>& members, const api::Pool& pool, const SelectorChain& ofClass)
{
    forEachMatch(pool, ofClass, [&](const api::ResourceSlice& slice, const api::Device& device) {
        members.push_back({slice.driver, &device});
    });
}

std::vector<ClassMember> devicesOfClass(const api::Snapshot& snapshot, Atom className, SelectorCache& selectors)
{
    std::vector<ClassMember> members;
    if (const auto* deviceClass = snapshot.find<api::DeviceClass>({}, className)) {
        const SelectorChain ofClass = selectors.get(deviceClass->selectors);
        for (const auto& [id, pool] : snapshot.pools())
            addMembers(members, *pool, ofClass);
    }
    return members;
}

/// Of one pool of each sort that the selectors compiled so far can tell apart.
std::vector<ClassMember> samplesOfClass(const ClusterState& state, Atom className, SelectorCache& selectors)
{
    std::vector<ClassMember> members;
    if (const auto* deviceClass = state.snapshot().find<api::DeviceClass>({}, className)) {
        const SelectorChain ofClass = selectors.get(deviceClass->selectors);
        const TaintRules taints(state.snapshot(), selectors);
        const PoolCensus census(state.snapshotPtr(), {selectors.reads(), {}, taints}, state.cache());
        for (const Sorts::Sort& sort : census.sorts->all)
            addMembers(members, census.sampleOf(sort), ofClass);
    }
    return members;
}

std::vector<std::string> valuesOfKey(const std::vector<ClassMember>& members, Atom key)
{
    constexpr std::size_t mostKept = 1000;
    std::set<std::string> values;
    for (const ClassMember& member : members) {
        if (const cel::Attribute* attribute = member.device->attribute(key))
            values.insert(api::attributeText(*attribute));
        else if (const cel::Capacity* capacity = member.device->capacity(key))
            values.insert(capacity->value.toString());
        if (values.size() == mostKept)
            break;
    }
    return {values.begin(), values.end()};
}

/// Looks for a string in the clause that is nearly one of the values.
void suggestValue(ClauseMiss& miss)
{
    static const QRegularExpression literal(
        QStringLiteral(R"re((?<![\[\w])(["'])([^"'\\]*)\1(?!\s*(\]\s*[.\[]|in\s+device)))re"));
    const QString clause = toQString(miss.clause);
    for (const QRegularExpressionMatch& match : literal.globalMatch(clause)) {
        const std::string written = match.captured(2).toStdString();
        const std::optional<std::string> meant = closestMatch(written, miss.values);
        if (!meant || *meant == written || meant->find_first_of("\"'\\\n\r") != std::string::npos)
            continue;
        miss.meantValue = *meant;
        miss.correctedClause =
            QString(clause).replace(match.capturedStart(2), match.capturedLength(2), toQString(*meant)).toStdString();
        return;
    }
}

} // namespace

std::optional<ClauseMiss> findClauseMiss(const ClusterState& state, const api::Alternative& ask)
{
    SelectorCache selectors(state.snapshot().release());
    const SelectorChain clauses = selectors.get(clausesOf(ask, selectors));
    std::vector<ClassMember> members = samplesOfClass(state, ask.className, selectors);
    for (const auto& clause : clauses) {
        std::vector<ClassMember> passing;
        std::ranges::copy_if(members, std::back_inserter(passing), [&](const ClassMember& member) {
            return clause->evaluate(member.driver, *member.device).kind == cel::Outcome::Kind::Match;
        });
        if (!passing.empty()) {
            members = std::move(passing);
            continue;
        }

        ClauseMiss miss{clause->expression()};
        const cel::Reads reads = clause->compiled() ? clause->compiled()->reads() : cel::Reads();
        if (reads.attributes.size() + reads.capacities.size() == 1) {
            miss.key = reads.attributes.empty() ? reads.capacities.front() : reads.attributes.front();
            miss.values = valuesOfKey(members, miss.key);
        }
        if (!reads.attributes.empty())
            suggestValue(miss);
        return miss;
    }
    return std::nullopt;
}

std::optional<KeyMiss> findKeyMiss(const api::Snapshot& snapshot, const api::Alternative& ask, const std::string& key)
{
    SelectorCache selectors(snapshot.release());
    selectors.get(ask.selectors);
    const cel::Reads reads = selectors.reads();
    const auto hasBareName = [&](Atom name) { return api::bareName(name) == key; };
    const auto attribute = std::ranges::find_if(reads.attributes, hasBareName);
    const auto capacity = std::ranges::find_if(reads.capacities, hasBareName);
    const bool isAttribute = attribute != reads.attributes.end();
    if (!isAttribute && capacity == reads.capacities.end())
        return std::nullopt;

    const Atom name = isAttribute ? *attribute : *capacity;
    const std::string_view domain = name.view().substr(0, name.view().find('/'));
    KeyMiss miss{concat("has(device.", isAttribute ? "attributes" : "capacity", "[\"", domain, "\"].", key, ")")};
    std::set<Atom> otherNames;
    for (const ClassMember& member : devicesOfClass(snapshot, ask.className, selectors)) {
        ++miss.devicesOfClass;
        miss.devicesWithKey +=
            (isAttribute ? member.device->attribute(name) != nullptr : member.device->capacity(name) != nullptr) ? 1
                                                                                                                 : 0;
        for (const cel::Attribute& other : member.device->attributes)
            otherNames.insert(other.name);
        for (const cel::Capacity& other : member.device->capacities)
            otherNames.insert(other.name);
    }
    if (miss.devicesWithKey > 0)
        return miss;

    std::vector<std::string> bareNames;
    bareNames.reserve(otherNames.size());
    for (const Atom other : otherNames)
        bareNames.emplace_back(api::bareName(other));
    if (const std::optional<std::string> meant = closestMatch(key, bareNames))
        miss.meantKey =
            std::ranges::find_if(otherNames, [&](Atom other) { return api::bareName(other) == *meant; })->string();
    return miss;
}

std::optional<std::string> similarLabelValue(const api::Snapshot& snapshot, const api::Label& wanted)
{
    std::set<std::string> values;
    for (const api::Node* node : snapshot.all<api::Node>()) {
        if (const std::string* value = api::findLabel(node->labels, wanted.key))
            values.insert(*value);
    }
    return values.contains(wanted.value) ? std::nullopt : closestMatch(wanted.value, {values.begin(), values.end()});
}

} // namespace claimboard::engine
