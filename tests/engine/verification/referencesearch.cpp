#include "engine/verification/referencesearch.h"

#include "base/text.h"
#include "engine/verification/referencerules.h"

#include <algorithm>
#include <iterator>
#include <span>

namespace claimboard::testing {

namespace {

constexpr std::int64_t mostDevicesInAClaim = 32;

class ExhaustiveSearch
{
public:
    ExhaustiveSearch(const ReferenceCluster& cluster, const Value& node, const std::vector<ReferencePool>& pools,
                     const ReferenceManner& manner)
        : m_cluster(cluster)
        , m_node(node)
        , m_manner(manner)
        , m_claims(claimsToAllocate(
              cluster, node, cluster.minorVersion() == 34 && cluster.scenario().pod["spec"].contains("resourceClaims")))
    {
        for (const ReferencePool& pool : pools) {
            m_places.push_back({&pool, nullptr});
            for (const ReferenceSlice* slice : pool.slices) {
                for (const ReferenceDevice& device : slice->devices)
                    m_places.push_back({&pool, &device});
            }
        }
    }

    ReferenceAnswer run()
    {
        try {
            m_answer.verdict = require(readRequests(), "class missing") && fits() ? "fits" : "unschedulable";
        } catch (const Stop& stop) {
            m_answer.verdict = stop.verdict;
            m_answer.culprits = stop.culprits;
        }
        for (std::size_t claim = 0; m_answer.verdict == "fits" && claim < m_claims.size(); ++claim) {
            m_answer.allocations.push_back(allocationOf(m_cluster, m_claims[claim], picksFor(claim), m_node));
        }
        for (const ReferencePick& pick : m_picks) {
            const Value& device = *pick.device->device;
            const Value& cpu = device["nodeAllocatableResources"]["cpu"];
            m_answer.cpuCharge += quantityOf(device["nodeAllocatableResourceMappings"]["cpu"]["allocationMultiplier"]) +
                                  quantityOf(cpu["mapping"]["deviceMultiplier"]) +
                                  quantityOf(cpu["overhead"]["perPod"]);
        }
        return m_answer;
    }

private:
    struct Stop {
        std::string verdict;
        std::vector<std::string> culprits;
    };
    /// A device, or with none the start of a pool.
    struct Place {
        const ReferencePool* pool;
        const ReferenceDevice* device;
    };
    struct Alternative {
        std::string name;
        const Value* spec;
        const Value* deviceClass;
        std::vector<const ReferenceDevice*> members; ///< For All.

        bool isAll() const { return (*spec)["allocationMode"].text() == "All"; }
        std::int64_t count() const { return isAll() ? std::ssize(members) : (*spec)["count"].toInt(1); }
    };
    struct Request {
        std::size_t claim;
        std::vector<Alternative> alternatives;
    };

    bool isFrom(int minorVersion) const { return m_cluster.minorVersion() >= minorVersion; }
    bool leavesNoMark(const Value& request) const { return !isFrom(34) && request["adminAccess"].toBool(); }
    bool imitates(std::string_view defect) const { return m_manner.defects.contains(defect); }

    /// Notes why something fails.
    bool require(bool condition, const char* otherwise)
    {
        if (!condition)
            m_answer.events.insert(otherwise);
        return condition;
    }

    std::vector<ReferencePick> picksFor(std::size_t claim) const
    {
        std::vector<ReferencePick> picks;
        for (const Request& request : m_requests) {
            if (request.claim != claim)
                continue;
            const auto isForRequest = [&](const ReferencePick& pick) {
                return !pick.isGhost && std::ranges::count(request.alternatives, pick.request, &Alternative::spec) > 0;
            };
            std::ranges::copy_if(m_picks, std::back_inserter(picks), isForRequest);
            if (std::ranges::none_of(m_picks, isForRequest))
                picks.push_back({claim, request.alternatives.front().name, request.alternatives.front().spec});
        }
        return picks;
    }

    /// Returns whether every class exists.
    bool readRequests()
    {
        bool allExist = true;
        const auto add = [&](const std::string& name, const Value& spec) {
            const Value* deviceClass = m_cluster.scenario().find("DeviceClass", spec["deviceClassName"].text());
            allExist &= deviceClass != nullptr;
            m_requests.back().alternatives.push_back({name, &spec, deviceClass});
        };
        for (std::size_t claim = 0; claim < m_claims.size(); ++claim) {
            for (const Value& request : m_claims[claim]["requests"].items()) {
                m_requests.push_back({claim});
                if (request.contains("exactly"))
                    add(request["name"].string(), request["exactly"]);
                for (const Value& alternative : request["firstAvailable"].items())
                    add(concat(request["name"].text(), "/", alternative["name"].text()), alternative);
            }
        }
        return allExist;
    }

    bool fits()
    {
        for (std::size_t claim = 0; claim < m_claims.size(); ++claim) {
            std::int64_t fewest = 0;
            for (Request& request : m_requests) {
                if (request.claim != claim)
                    continue;
                for (Alternative& alternative : request.alternatives) {
                    if (alternative.isAll())
                        expand(alternative);
                }
                fewest += std::ranges::min(request.alternatives, {}, &Alternative::count).count();
            }
            if (fewest > mostDevicesInAClaim)
                throw Stop{"error: limit", {concat(" ", std::to_string(fewest), " ")}};
        }
        return solve(0);
    }

    static Stop faultOf(const ReferencePool& pool)
    {
        const Value& spec = pool.slices.front()->spec();
        return {"error: pool",
                {concat(spec["driver"].text(), "/", spec["pool"]["name"].text(),
                        pool.isInvalid ? " is invalid" : " is incomplete")}};
    }

    void expand(Alternative& alternative)
    {
        for (const auto& [pool, device] : m_places) {
            if (pool->isIncomplete || pool->isInvalid)
                throw faultOf(*pool);
            if (device && isSelected(alternative, *device) &&
                shareFor(*alternative.spec, *device, isFrom(37) ? Sums() : sharesOf(*device)))
                alternative.members.push_back(device);
        }
    }

    bool isSelected(const Alternative& alternative, const ReferenceDevice& device)
    {
        for (const Value* owner : {&(*alternative.deviceClass)["spec"], alternative.spec}) {
            for (const Value& selector : (*owner)["selectors"].items()) {
                const cel::Outcome& outcome = m_cluster.evaluate(selector["cel"]["expression"].text(), device);
                if (outcome.kind == cel::Outcome::Kind::Error)
                    throw Stop{"error: selector", {alternative.name, device.id + ":", outcome.error}};
                if (outcome.kind == cel::Outcome::Kind::Miss)
                    return false;
            }
        }
        return require(reachesNode(device.reach(), m_node), "out of reach");
    }

    bool solve(std::size_t index)
    {
        if (index == m_requests.size())
            return true;
        const Request& request = m_requests[index];
        const std::int64_t picked = std::ranges::count(m_picks, request.claim, &ReferencePick::claim);
        return std::ranges::any_of(request.alternatives, [&](const Alternative& alternative) {
            if (!require(picked + alternative.count() <= mostDevicesInAClaim, "alternative over the limit"))
                return false;
            return take(index, alternative, 0, 0);
        });
    }

    /// Goes on with a request that has `taken` devices, from a place.
    bool take(std::size_t index, const Alternative& alternative, std::int64_t taken, std::size_t from)
    {
        if (!require(alternative.count() > 0 || !isFrom(33), "all of nothing"))
            return false;
        if (taken >= alternative.count())
            return solve(index + 1);
        if (!alternative.isAll())
            return takeAny(index, alternative, taken, m_manner.triesEveryOrder ? 0 : from);
        const ReferenceDevice& device = *alternative.members[taken];
        const std::size_t position = m_picks.size();
        const Alternative& next = imitates("D13") ? m_requests[index].alternatives.front() : alternative;
        if (!isInUse(index, alternative, device) && pick(index, alternative, device) &&
            (take(index, next, taken + 1, 0) || (!imitates("D20") && backtrack(position))))
            return true;
        // With D20, 1.33 goes on without giving the devices back, and 1.32 gives up.
        if (imitates("D20") && !isFrom(33))
            throw Stop{"unschedulable"};
        return false;
    }

    bool takeAny(std::size_t index, const Alternative& alternative, std::int64_t taken, std::size_t from)
    {
        for (std::size_t i = from; i < m_places.size(); ++i) {
            if (++m_steps > m_manner.steps)
                throw Stop{"unknown"};
            const auto& [pool, device] = m_places[i];
            if (isFrom(35) && !require(!pool->isIncomplete && !pool->isInvalid, "pool skipped"))
                continue;
            if (pool->isInvalid && isFrom(33))
                throw faultOf(*pool);
            if (!device || isInUse(index, alternative, *device) || !isSelected(alternative, *device))
                continue;
            if (pool->isInvalid)
                throw faultOf(*pool);
            const std::size_t position = m_picks.size();
            const bool mayRepeat = device->isShared ? !isFrom(36) : leavesNoMark(*alternative.spec);
            if (pick(index, alternative, *device) &&
                (take(index, alternative, taken + 1, mayRepeat ? i : i + 1) || backtrack(position)))
                return true;
        }
        return false;
    }

    bool backtrack(std::size_t position)
    {
        for (ReferencePick& later : std::span(m_picks).subspan(position + 1))
            later.isGhost |= later.claim == m_picks[position].claim;
        dropPick(position, m_picks[position].device->isShared);
        return require(false, "backtracked");
    }

    bool isInUse(std::size_t index, const Alternative& alternative, const ReferenceDevice& device)
    {
        const bool isAdmin = (*alternative.spec)["adminAccess"].toBool();
        const bool isPicked = !device.isShared && std::ranges::any_of(m_picks, [&](const ReferencePick& pick) {
            return pick.device->id == device.id && !leavesNoMark(*pick.request) && !leavesNoMark(*alternative.spec) &&
                   (!isAdmin || pick.claim == m_requests[index].claim);
        });
        return isPicked || !require(isAdmin || !m_cluster.use().exclusive.contains(device.id), "in use");
    }

    Sums sharesOf(const ReferenceDevice& device) const
    {
        const auto& existing = m_cluster.use().shares;
        Sums used = existing.contains(device.id) ? existing.at(device.id) : Sums();
        for (const ReferencePick& pick : m_picks) {
            for (const auto& [name, amount] : pick.device == &device ? pick.share : Sums())
                used[name] += amount;
        }
        return used;
    }

    bool countersAllow(const ReferenceDevice& candidate) const
    {
        if (candidate.counters.empty())
            return true;
        std::vector<const ReferenceDevice*> charged =
            imitates("D6") ? std::vector<const ReferenceDevice*>() : m_cluster.use().sharedDevices;
        const auto hasPaid = [&](const ReferenceDevice* device) {
            return device->isShared && !imitates("D6") && std::ranges::count(charged, device) > 0;
        };
        for (const ReferencePick& pick : m_picks) {
            if (!hasPaid(pick.device) && !leavesNoMark(*pick.request))
                charged.push_back(pick.device);
        }
        if (hasPaid(&candidate))
            return true;
        charged.push_back(&candidate);
        charged.insert(charged.end(), m_wronglyCharged.begin(), m_wronglyCharged.end());

        Sums left = m_cluster.use().counters.at(candidate.counterScope);
        for (const ReferenceDevice* device : charged) {
            for (const auto& [name, amount] : device->counters)
                left[name] -= device->counterScope == candidate.counterScope ? amount : Quantity();
        }
        return std::ranges::all_of(left, [&](const auto& counter) {
            return counter.second.sign() >= 0 || (!isFrom(34) && !candidate.counters.contains(counter.first));
        });
    }

    bool groupsAllow(const ReferenceDevice& candidate) const
    {
        std::vector<const ReferenceDevice*> inUse = m_cluster.use().devices;
        for (const ReferencePick& pick : m_picks)
            inUse.push_back(pick.device);
        const bool hasShares = candidate.isShared && std::ranges::count(inUse, &candidate) > 0;
        inUse.push_back(&candidate);
        return hasShares || areCompatible(inUse);
    }

    /// Gives the last pick what its request derives for a constraint.
    void derive(const Value& constraint)
    {
        ReferencePick& pick = m_picks.back();
        const Value& name = constraint[constraint.contains("matchAttribute") ? "matchAttribute" : "distinctAttribute"];
        for (const Value& derived : (*pick.request)["derivedAttributes"].items()) {
            if (derived["name"] != name || !appliesTo(constraint, pick.requestName))
                continue;
            const cel::Outcome& outcome = m_cluster.evaluate(derived["expression"].text(), *pick.device, true);
            m_answer.events.insert("derived");
            if (!require(outcome.kind != cel::Outcome::Kind::Error, "not derivable"))
                throw Stop{"error: selector", {pick.requestName, pick.device->id + ":", outcome.error}};
            pick.derived[name.atom()] = outcome.values;
        }
    }

    void dropPick(std::size_t position, bool mayStayCharged)
    {
        const ReferenceDevice* device = m_picks[position].device;
        m_picks.erase(m_picks.begin() + static_cast<std::ptrdiff_t>(position));
        const bool hasOtherShares =
            device->isShared && !imitates("D6") && std::ranges::count(m_picks, device, &ReferencePick::device) > 0;
        if (imitates("D4") && mayStayCharged && !hasOtherShares && !device->counters.empty())
            m_wronglyCharged.push_back(device);
    }

    bool constraintsHold(std::size_t claim)
    {
        for (const Value& constraint : m_claims[claim]["constraints"].items()) {
            derive(constraint);
            if (!constraintHolds(constraint, claim, m_picks, !imitates("D3")))
                return require(false, constraint.contains("matchAttribute") ? "mismatch" : "not distinct");
            for (ReferencePick& earlier : std::span(m_picks).first(m_picks.size() - 1)) {
                if (imitates("D3") && earlier.request == m_picks.back().request)
                    earlier.forgottenBy.insert(&constraint);
            }
        }
        return true;
    }

    bool pick(std::size_t index, const Alternative& alternative, const ReferenceDevice& device)
    {
        const std::size_t claim = m_requests[index].claim;
        // With D1, what All takes is tested again only on a decoy.
        const Sums used = imitates("D1") && alternative.isAll() ? Sums() : sharesOf(device);
        const std::optional<Sums> share = shareFor(*alternative.spec, device, used);
        const bool isSupported =
            !device.slice->contains("skipNodeOperations") || m_node["status"].contains("declaredFeatures");
        // From 1.37 on, the capacity that is left for All is looked at after the constraints.
        if (!require(share || (isFrom(37) && alternative.isAll()), "short of capacity") ||
            !require(isSupported, "unsupported") || !require(groupsAllow(device), "incompatible") ||
            !require(countersAllow(device), "short of counters"))
            return false;
        m_picks.push_back({claim, alternative.name, alternative.spec, &device, share.value_or(Sums())});
        if (require(toleratesTaints(*alternative.spec, device), "tainted")) {
            const bool isAllowed = constraintsHold(claim);
            if (isAllowed && require(share.has_value(), "all used up"))
                return true;
            if (!isAllowed && alternative.isAll())
                throw Stop{"error: constraint", {alternative.name, device.id + " "}};
        }
        dropPick(m_picks.size() - 1, true);
        return false;
    }

    const ReferenceCluster& m_cluster;
    const Value& m_node;
    const ReferenceManner& m_manner;
    std::vector<Value> m_claims;
    std::vector<Place> m_places;
    std::vector<Request> m_requests;
    std::vector<ReferencePick> m_picks;
    std::vector<const ReferenceDevice*> m_wronglyCharged;
    int m_steps = 0;
    ReferenceAnswer m_answer;
};

} // namespace

ReferenceAnswer searchExhaustively(const ReferenceCluster& cluster, const Value& node,
                                   const std::vector<ReferencePool>& pools, const ReferenceManner& manner)
{
    return ExhaustiveSearch(cluster, node, pools, manner).run();
}

} // namespace claimboard::testing
